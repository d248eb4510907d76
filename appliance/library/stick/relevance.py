"""Whether a file was meant for the timer at all, going by what the reader made of it.

The reader takes `6 eggs` for a step and an agenda for timed steps, as it must take any movement that it does not know.
A stick also holds shopping lists and letters, so there a workout has to show some sign of training.
"""

import re
from collections.abc import Iterator, Sequence

from appliance.workout.reader import read_text
from appliance.workout.reading.text.lines import has_fences
from appliance.workout.reading.text.words import COUNTED, MOVEMENTS, OPENINGS_AND_ENDINGS
from appliance.workout.statements import Group, Note, Reading, Refusal, Statement, Step, Timing, Workout

BEGINNING = 10_000  # characters
LINES_A_CLOCK = 50  # one clock of training vouches for this many lines of a post
LINES_AN_EXERCISE = 3  # and one exercise for this many
DAYS_A_WORKOUT = 3  # a diary has the odd run in it
LINES_OF_A_TIMER = 2
LONGEST_INTERVAL = 30 * 60  # seconds
LONGEST_REST = 5 * 60  # dough rests for longer
SHORTEST_HOLD, LONGEST_HOLD = 5, 90  # no agenda has so short an item
MOST_WORDS = 3  # of an exercise with no measure
OF_TRAINING = MOVEMENTS | COUNTED | OPENINGS_AND_ENDINGS | {"half", "period", "practice", "side", "test", "work"}
EVERYDAY_WORDS = {"up", "under", "morning"}  # and parts of a movement's name
REMARK_MARKS = ("//", "# ")
SCRIPT_MARKS = (":", *(f"({digit}" for digit in range(1, 10)))
A_PRICE = re.compile(r"[$£€]|\d\.\d\d$")
A_DISTANCE = re.compile(r"[\d.,]+ ?(m|km?|mi(les?)?)", re.IGNORECASE)


def begins_as_training(text: str) -> bool:
    """For a text that is too long to read only to pass it over."""
    beginning = text[:BEGINNING].rpartition("\n")[0] if len(text) > BEGINNING else text
    return is_about_training(beginning, read_text(beginning, "")) or has_fences(text.splitlines())


def is_about_training(text: str, readings: Sequence[Reading]) -> bool:
    """`readings` are those of the text. One with a faulty line is judged by its other lines."""
    match readings:
        case [Workout() as only] if _is_a_timer(only):
            return True
        case [Refusal(error=Note(line=int(line)))]:
            rows = text.splitlines()
            readings = read_text("\n".join(rows[: line - 1] + rows[line:]), "")
    workouts = [reading for reading in readings if isinstance(reading, Workout) and reading.parts]
    return 0 < len(workouts) <= DAYS_A_WORKOUT * sum(map(_is_training, workouts))


def _is_a_timer(workout: Workout) -> bool:
    """`Meditation 10 min`. Beside a day, a time is as likely an opening hour."""
    is_short = workout.day is None and _lines_in(workout) <= LINES_OF_A_TIMER
    return is_short and any(each.seconds for each in _statements_of(workout))


def _is_training(workout: Workout) -> bool:
    statements = _statements_of(workout)
    clocks = sum(isinstance(each, Group) and _is_a_training_clock(each) for each in statements)
    exercises = {each.line for each in statements if isinstance(each, Step) and _is_an_exercise(each)}
    if any(each.seconds for each in statements):  # beside a clock, a movement may be only a title or a remark
        rows = enumerate(workout.source.splitlines(), 1)
        exercises |= {line for line, row in rows if MOVEMENTS & set(_words(row)) - EVERYDAY_WORDS}
    vouched_for = clocks * LINES_A_CLOCK + len(exercises) * LINES_AN_EXERCISE
    is_script = has_fences(workout.source.splitlines()) or workout.source.lstrip().startswith(SCRIPT_MARKS)
    return is_script or vouched_for >= _lines_in(workout)


def _lines_in(workout: Workout) -> int:
    return sum(bool(row.strip()) and not row.lstrip().startswith(REMARK_MARKS) for row in workout.source.splitlines())


def _statements_of(workout: Workout) -> list[Statement]:
    return [each for part in workout.parts for each in _all_in(part.statements)]


def _all_in(statements: Sequence[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        if isinstance(statement, Group):
            yield from _all_in(statement.children)


def _is_a_training_clock(group: Group) -> bool:
    """An AMRAP, a piece for time, intervals, a scheme of reps, or rounds of exercises or of timed work."""
    if group.timing in (Timing.AMRAP, Timing.FOR_TIME):
        return True
    if not group.repeat:
        return False
    inside = list(_all_in((group,)))
    if lengths := [each.seconds for each in inside if each.seconds]:
        return max(lengths) <= LONGEST_INTERVAL
    steps = [each for each in inside if isinstance(each, Step) and not A_PRICE.search(each.label)]
    return bool(group.repeat.ladder) or any(
        _is_an_exercise(step) or MOVEMENTS & set(_words(step.label)) for step in steps
    )


def _is_an_exercise(step: Step) -> bool:
    words = _words(step.label)
    if A_PRICE.search(step.label):
        return False
    if step.seconds and step.rest:
        return step.seconds <= LONGEST_REST
    if step.seconds:
        return SHORTEST_HOLD <= step.seconds <= LONGEST_HOLD or not OF_TRAINING.isdisjoint(words)
    if step.reps or step.amount or step.load or any(map(str.isdigit, step.label)):
        return not MOVEMENTS.isdisjoint(words) or bool(A_DISTANCE.fullmatch(step.amount or ""))
    return len(words) <= MOST_WORDS and not MOVEMENTS.isdisjoint(words[-1:])


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())
