"""Where a clause can go at all, and what the reading so far looks like from there."""

from appliance.workout.reading.candidates.clauses import Clause
from appliance.workout.reading.candidates.labels import LIST_KINDS
from appliance.workout.reading.candidates.options import Option
from appliance.workout.reading.candidates.roles import NO_FACTS, Facts, Place
from appliance.workout.reading.evidence import placement
from appliance.workout.reading.evidence.layout import ASIDE_TOPICS, LISTED, Layout
from appliance.workout.reading.evidence.placement import Situation
from appliance.workout.reading.ledger.errors import too_deep
from appliance.workout.reading.search.frames import Frame
from appliance.workout.reading.search.readings import NO_OPENING, Reading
from appliance.workout.reading.text.lines import Mark
from appliance.workout.reading.text.words import MOVEMENTS, STEADY, names_any
from appliance.workout.statements import MOST_LEVELS, Step

_MOST_PROSE_LEVELS = 4
_TURNS = frozenset({"minute", "station", "buy-in", "cash-out"})
_CLOCK_WORDS = frozenset({"amrap", "emom", "tabata"})
_SAID_OF_SEVERAL = frozenset({"rounds", "sets", "between", "cap", "total", "endless", "heats", "apart", "transition"})


def possible_places(
    reading: Reading, frames: tuple[Frame, ...], clause: Clause, layout: Layout, option: Option, is_first: bool
) -> list[Place]:
    """Where the clause can go at all. In an aside its role does not matter, so only the first option stays there."""
    if frames and frames[-1].script:
        return _places_in_script(frames, clause, option)
    if clause.in_block and (clause.script or clause.line.mark is Mark.COMMENT):  # at the top level of a script
        starts_anew = not frames or clause.line.gap or reading.opening.gap or clause.is_script_header
        return ["next" if starts_anew and option.role in ("clock", "movement") else "join"]
    places: list[Place] = []
    if reading.aside:
        places += ["stay"] * is_first
        if _must_stay_aside(reading.aside, layout, option):
            return places
    elif _may_begin_an_aside(reading, option, layout):
        places.append("aside")
        if option.role == "remark" and layout.look == "version" and layout.joint_below == "same line":
            return places  # what follows `Scaled:` is that version's
    # What follows `Min 4:` is done in that minute, unless both are commentary.
    label_role = reading.last_role if layout.joint == "same line" and layout.above in _TURNS else ""
    if option.role in ("clock", "movement", "slot"):
        return (
            places if label_role == "remark" else places + _places_of_content(reading, frames, clause, layout, option)
        )
    empties_its_turn = label_role == "slot" and layout.joint_below != "same line" and not reading.aside
    follows_work = reading.last_role in ("clock", "movement") or (reading.last_role == "link" and not layout.talk)
    breaks_its_list = layout.joint == "same line" and follows_work and clause.names_work
    return places if empties_its_turn or (breaks_its_list and not reading.aside) else [*places, "join"]


def _must_stay_aside(aside: str, layout: Layout, option: Option) -> bool:
    """Only work or a name ends an aside. None ends within a line, a list, or directly below a version's name."""
    if option.role in ("remark", "link") or (layout.joint == "same line" and "cap" not in option.said):
        return True
    if aside == "version" and layout.passage == "version name":
        return option.role in ("clock", "movement", "slot")
    return option.role == "movement" and layout.passage == "version list" and layout.line_above in LISTED


def _may_begin_an_aside(reading: Reading, option: Option, layout: Layout) -> bool:
    """It takes a name such as `Scaled` or `Notes`, or a choice. No other work is left off the clock."""
    has_work = bool(reading.frames or reading.pieces)
    if option.role == "remark" and layout.look in ASIDE_TOPICS:
        return layout.names_an_aside and (has_work or layout.look != "version")
    return option.role == "heading" and has_work and layout.choice


def _places_of_content(
    reading: Reading, frames: tuple[Frame, ...], clause: Clause, layout: Layout, option: Option
) -> list[Place]:
    places: list[Place] = [] if frames and _goes_on_with_a_list(reading, frames[-1], layout, option) else ["next"]
    is_prose = not (clause.script and clause.script.governs)
    is_titled = bool(reading.opening.title)  # a title stands above a piece, and never within its list
    is_of_several = bool(option.said) and option.said.keys() <= _SAID_OF_SEVERAL and not option.entries
    if is_prose and is_of_several and not is_titled and (frames or reading.pieces):
        places.append("around")
    if not frames:
        return places
    frame = frames[-1]
    is_open = not (frame.is_complete or (is_titled and frame.size) or _is_over(reading, frame, clause, layout, option))
    if is_open and is_prose and not _heads_another_list(reading, frame, layout, option):
        places.append("join")
    if is_open and option.said and _may_nest(reading, frames, clause, layout, option):
        places.append("inner")
    if len(frames) > 1:
        if is_prose and not is_titled:
            places.append("outer")
        if option.said:
            places.append("beside")
    return places


def _goes_on_with_a_list(reading: Reading, frame: Frame, layout: Layout, option: Option) -> bool:
    """An item of a list starts no new piece, nor does a movement directly below another or below a bare header."""
    if frame.last == "slot" and layout.joint == "same line" and layout.above in LIST_KINDS:
        return True
    if layout.line_above == "buy-in" and "rounds" in option.said and frame.facts is NO_FACTS:
        return True
    follows_directly = layout.joint != "gap" and reading.opening == NO_OPENING and not reading.aside
    is_below_a_header = frame.last == "nothing" and layout.line_above != "rest"
    is_below_a_step = frame.last == "step" and layout.line_above in LISTED
    is_listed = follows_directly and (is_below_a_header or is_below_a_step)
    return option.role == "movement" and is_listed and not frame.indented


def _heads_another_list(reading: Reading, frame: Frame, layout: Layout, option: Option) -> bool:
    """A clock or a count may be given below its movements, but not between two lists."""
    if "start" in option.said:
        return frame.size > 0
    if layout.joint != "same line" and _are_two_pieces_of_work(frame, option):
        return True
    if option.said and option.said.keys() <= {"rounds", "sets", "reps"} and layout.joint != "same line":
        is_between_lists = frame.measured and not frame.slotted and layout.line_below == "reps"
        return is_between_lists and not (option.entries or option.name)
    if frame.facts.kind == "race" and frame.listed and ("emom" in option.said or "every" in option.said):
        # `Every minute: 5 burpees` interrupts the race, and is not its clock.
        return bool(option.entries) or (layout.below == "reps" and layout.joint_below != "gap")
    words = _CLOCK_WORDS.intersection(option.said)
    is_said_again = any(getattr(frame.facts, word) for word in words)
    is_a_header = layout.line_below in LISTED or (is_said_again and bool(reading.opening.link))
    return bool(words) and is_a_header and frame.listed > (0 if is_said_again else 1)


def _is_over(reading: Reading, frame: Frame, clause: Clause, layout: Layout, option: Option) -> bool:
    """A set in brackets has no other work in it, nor have rounds between two `then`s."""
    is_work = any(isinstance(entry, Step) and not entry.rest for entry in option.entries) or bool(option.name)
    if clause.is_a_bracketed_set and (frame.size or frame.name):
        return True
    if is_work and reading.decisions and reading.decisions.last.clause.is_a_bracketed_set and clause.first:
        return True
    if is_work and frame.size and frame.facts.counted and frame.opening.link == reading.opening.link == "then":
        return True
    goes_on = frame.opening.link == "into" or (frame.opening.link == "then" and frame.facts is NO_FACTS)
    if option.said.keys() == {"cap"} and goes_on and len(reading.frames) == 1:
        return bool(reading.pieces and reading.pieces.last.clock.self_paced)  # the cap is of both
    return _follows_steady_work(frame, clause, layout, option)


def _follows_steady_work(frame: Frame, clause: Clause, layout: Layout, option: Option) -> bool:
    """`5 min row` is no clock over a header and its list below it, though a task may interrupt it."""
    is_steady = frame.facts.kind in ("window", "plain") and names_any(frame.name, STEADY)
    is_a_header = (
        layout.look in ("clock", "race", "count") and layout.line_below == "reps" and "sets" not in clause.kinds
    )
    is_a_task = option.said.keys() <= {"every", "emom"}
    return is_steady and is_a_header and not (is_a_task or frame.size or layout.joint == "same line")


def _are_two_pieces_of_work(frame: Frame, option: Option) -> bool:
    """A line with its own work and clock, as `Row for 10 minutes` is, gives no other line's work a clock."""
    has_a_clock = not option.said.keys().isdisjoint(("length", "total", "for_time"))
    names_work = bool(option.entries) or names_any(option.name, MOVEMENTS)
    return has_a_clock and names_work and bool(frame.name or frame.measured)


def _may_nest(reading: Reading, frames: tuple[Frame, ...], clause: Clause, layout: Layout, option: Option) -> bool:
    frame = frames[-1]
    is_after_a_break = frame.last != "nothing" and bool(reading.opening.link or clause.line.gap)
    if len(frames) >= _MOST_PROSE_LEVELS or (frame.facts.kind == "plain" and is_after_a_break):
        return False
    if option.said.keys() <= {"rounds", "sets"} and not (option.entries or option.name) and layout.below == "none":
        return False  # there is nothing left for it to repeat
    is_within_a_list = frame.last == "step" and clause.line.indent <= frame.indent
    return _may_hold(frame.facts, option) and not (is_within_a_list and _ends_the_list(reading, frame.facts, option))


def _ends_the_list(reading: Reading, facts: Facts, option: Option) -> bool:
    """With no press, the wall would never get past a step to a clock within its list. A task is no such clock."""
    if "start" in option.said or Facts(**option.said).kind == "intervals":
        return False
    has_a_clock = not option.said.keys().isdisjoint(("length", "total", "work"))
    return has_a_clock or (facts.kind != "race" and (reading.last_role == "remark" or "for_time" in option.said))


def _may_hold(facts: Facts, option: Option) -> bool:
    """A clock holds none as long as itself, sets of reps hold no others, and stations no others."""
    own = (facts.period,) if facts.kind == "intervals" else facts.length
    inner = option.said.get("length", (option.said.get("total"),))[0]
    if own and inner and (inner >= own[0] or (facts.amrap and "amrap" in option.said)):
        return False
    if option.said.keys() == {"cap"} and not (option.entries or option.name):
        return False
    if facts.start is not None and "start" in option.said:
        return False  # places on a running clock follow one another
    if facts.reps and "reps" in option.said:
        return facts.kind == "amrap"
    return facts.kind not in ("stations", "tabata") or option.said.keys().isdisjoint(("work", "tabata"))


def _places_in_script(frames: tuple[Frame, ...], clause: Clause, option: Option) -> list[Place]:
    if clause.is_script_header:
        if len(frames) >= MOST_LEVELS:
            raise too_deep(clause.line.number)
        return ["inner"]
    return ["join", "inner"] if option.said and not clause.script and len(frames) < MOST_LEVELS else ["join"]


def situation_of(reading: Reading, frames: tuple[Frame, ...], clause: Clause) -> Situation:
    opening, line = reading.opening, clause.line
    since = "title" if opening.title else opening.link or ("gap" if opening.gap else "nothing")
    listed = reading.lists.get(clause.list_kind, "first") if clause.list_kind else ""
    before = reading.pieces.last if reading.pieces else None
    outer = "first" if not before else "after rest" if before.is_rest else f"after {before.facts.kind}"
    if not frames:
        last = "heading" if opening.heading else "start"
        return Situation("no frame", last, outer, since, reading.aside, "", listed, reading.last_role)
    frame = frames[-1]
    if len(frames) > 1:
        outer = f"in {placement.frame_kind(frames[-2].facts)}"
    indent = "deeper" if line.indent > frame.indent + 1 else "back out" if frame.indented else ""
    kind = "changeover" if frame.is_changeover else placement.frame_kind(frame.facts)
    return Situation(kind, frame.last, outer, since, reading.aside, indent, listed, reading.last_role)
