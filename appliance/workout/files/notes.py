"""Puts the doubts about a file's layout on the workouts that were read from it."""

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise

from msgspec import structs

from appliance.workout.files.document import NamedText
from appliance.workout.statements import Note, Reading, Workout

_JOINED = "Another day begins here, but its heading was not read as a day. Write it as Monday or 14 Jan."


def with_notes(readings: tuple[Reading, ...], text: NamedText) -> list[Reading]:
    """A note goes to the workout that its line is in, or with no line to all of them."""
    workouts = [(index, each) for index, each in enumerate(readings) if isinstance(each, Workout)]
    starts = [workout.first_line for _, workout in workouts]

    def place_of(line: int) -> int:
        return max(bisect_right(starts, line) - 1, 0)

    notes = list(text.notes)
    if len(workouts) == len(readings):  # the lines of a refused day are not known
        notes += [Note(day - 1, _JOINED) for before, day in pairwise(text.days) if place_of(before) == place_of(day)]
    found = defaultdict(list)
    for note in notes if workouts else ():
        for place in [place_of(note.line)] if note.line else range(len(workouts)):
            found[place].append(note)
    noted = list(readings)
    for place, added in found.items():
        index, workout = workouts[place]
        noted[index] = structs.replace(workout, notes=(*added, *workout.notes), layout_notes=tuple(added))
    return noted
