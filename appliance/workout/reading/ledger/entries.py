"""The ledger itself: each duration, round count and clock word of a reading, and what became of it."""

from collections.abc import Iterator
from functools import cache, partial

from msgspec import Struct

from appliance.workout.length import length
from appliance.workout.reading.building.clocks.stations import TABATA_REST, TABATA_ROUNDS, TABATA_WORK
from appliance.workout.reading.candidates.clauses import Clause
from appliance.workout.reading.candidates.matching import Hint
from appliance.workout.reading.candidates.mentions import TIMES, Meaning, Mention
from appliance.workout.reading.search.frames import backwards
from appliance.workout.reading.search.readings import Decision, Reading
from appliance.workout.reading.text.tokens import LONGEST_HOLD
from appliance.workout.reading.text.words import CHATTER, EXPECTING
from appliance.workout.statements import Group, Part, Seconds

ASIDES = {"version": "another version", "unmarked": "another version", "aim": "a target", "commentary": "commentary"}
_CLOCK_WORDS = frozenset({"amrap", "emom", "tabata", "death_by"})
_COUNTING = frozenset({"rounds", "rft"})
_OF_THE_CLOCK = frozenset({"rest", "off", "between", "every", "apart", "transition", "growth", "warning"})
_ROUNDED = 0.8  # a heading's time may allow this much over the clock below it


class Entry(Struct, frozen=True, gc=False):
    decision: Decision
    mention: Mention
    meaning: Meaning | None = None  # if it was used
    excuse: str | None = None  # why it sets no clock; with neither, it needs a note


def entries_of(decisions: list[Decision], reading: Reading, parts: tuple[Part, ...]) -> Iterator[Entry]:
    stated = cache(partial(_Stated, decisions, reading, parts))  # most texts have nothing to excuse
    topic, line = "", None
    for decision in decisions:
        clause = decision.clause
        if clause.line is not line:
            topic, line = clause.topic, clause.line
        used = {} if decision.aside else {mention.index: meaning for mention, meaning in decision.option.uses}
        for mention in clause.mentions:
            if mention.index in used:
                yield Entry(decision, mention, used[mention.index])
            elif _could_set_a_clock(mention, decision):
                yield Entry(decision, mention, None, _excuse(mention, decision, topic, stated()))


def _could_set_a_clock(mention: Mention, decision: Decision) -> bool:
    token, tokens = mention.token, decision.clause.tokens
    if token.kind in TIMES:
        return True
    if not token.values:
        return any(meaning.role in _CLOCK_WORDS for meaning in mention.meanings)
    suggested = mention.suggested
    following = tokens[mention.index + 1].kind if mention.index + 1 < len(tokens) else ""
    counts = following in _COUNTING or (following == "sets" and _is_on_the_beat(decision))
    return suggested in ("cap", "length", "every", "heats") or (token.kind == "N" and suggested == "rounds" and counts)


def _is_on_the_beat(decision: Decision) -> bool:
    return "every" in decision.option.said or "emom" in decision.option.said


class _Stated:
    """The times, counts and clock words that the reading does use, and the lengths that they add up to."""

    def __init__(self, decisions: list[Decision], reading: Reading, parts: tuple[Part, ...]) -> None:
        uses = [use for decision in decisions if not decision.aside for use in decision.option.uses]
        self.values = {value for _, meaning in uses for value in meaning.values}
        self.roles = {meaning.role for _, meaning in uses}
        pieces = [closed.piece for closed in backwards(reading.closed)]
        roots = [*(Group(piece.line, piece.statements) for piece in pieces), *(part.root for part in parts)]
        self.lengths: set[Seconds] = {s for root in roots for keep in (True, False) if (s := length(root, keep))}
        self.lengths |= {reading.clock.seconds, *(piece.clock.seconds for piece in pieces)}
        self.counts = {piece.clock.spans for piece in pieces if piece.clock.spans}
        self.values |= self.counts
        if "tabata" in self.roles:
            self.values |= {TABATA_WORK, TABATA_REST, TABATA_ROUNDS}
        if {"every", "death_by"} & self.roles:
            self.roles.add("emom")
        if "emom" in self.roles:
            self.values.add(60)

    def holds(self, mention: Mention) -> bool:
        if not mention.token.values:
            return any(meaning.role in self.roles for meaning in mention.meanings)
        return any(value in self.values or value in self.lengths for value in mention.token.values)

    def divides_a_count(self, rounds: float) -> bool:
        """As the 4 does in `EMOM 12 (4 rounds)`."""
        return rounds > 0 and any(count % rounds == 0 for count in self.counts)

    def rounds_to(self, seconds: float) -> bool:
        return any(_ROUNDED * seconds <= own <= seconds for own in self.lengths)


def _excuse(mention: Mention, decision: Decision, topic: str, stated: _Stated) -> str | None:
    clause, token = decision.clause, mention.token
    is_time = token.kind in TIMES
    if decision.aside:
        return ASIDES[decision.aside]
    if mention.excuse:
        return mention.excuse
    is_a_cap = topic != "version" and mention.suggested == "cap" and token.values[-1] > LONGEST_HOLD
    if not is_a_cap and (excuse := ASIDES.get(topic) or ASIDES.get(clause.topic)):
        return excuse
    if stated.holds(mention):
        return "said twice"
    if topic == "section" and is_time and stated.rounds_to(token.values[-1]):
        return "a heading's rounded time"
    if _is_on_the_beat(decision) and mention.suggested == "rounds":
        return "said twice" if stated.divides_a_count(token.values[0]) else None
    if decision.option.role != "remark" and not is_time:
        return "part of a movement" if decision.option.entries else "part of a name" if token.values else None
    if is_time and token.values[-1] <= LONGEST_HOLD and mention.suggested not in _OF_THE_CLOCK:
        return "a hold that athletes time" if decision.option.entries else "coaching"
    words = {each.kind for each in clause.tokens[:200]}
    if decision.option.role == "remark" and not (EXPECTING.isdisjoint(words) and CHATTER.isdisjoint(words)):
        return None if mention.hints and _is_a_limit(mention.hints[0], clause) else "coaching"
    return None


def _is_a_limit(hint: Hint, clause: Clause) -> bool:
    """A cap anywhere, or a total that is all that the clause says."""
    return hint.role == "cap" or (hint.role == "total" and hint.end - hint.first >= len(clause.kinds))
