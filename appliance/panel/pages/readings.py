"""Where the reader offers other readings, the wall asks which."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from appliance.panel.gestures import MENU, WhenHeld
from appliance.panel.pages.page import Destination, Menu, MenuItem
from appliance.panel.wall import Wall
from appliance.ports.views import Button
from appliance.workout.shape import shape
from appliance.workout.statements import Part, Workout

NOTES_SHOWN = 3


class WhichReading(Menu):
    """Each reading is shown as the clocks in which it differs from another."""

    def __init__(self, wall: Wall, workout: Workout, take: Callable[[Workout], Destination]) -> None:
        readings = [workout.as_reading(number).parts for number in range(1, workout.readings + 1)]
        agreed = set.intersection(*({(part.title, shape(part)) for part in parts} for parts in readings))
        notes = tuple(note.text for note in workout.notes[:NOTES_SHOWN])
        items = []
        for parts in readings:
            disputed = [part for part in parts if (part.title, shape(part)) not in agreed] or list(parts)
            chosen = structs.replace(workout, parts=tuple(_marked(part, disputed) for part in parts))
            titles = ", ".join(dict.fromkeys(part.title for part in disputed if part.title))
            detail = (f"For {titles}?" if titles else "This clock?", "GO: yes", "NEXT: another", *notes)
            items.append(MenuItem(" + ".join(map(shape, disputed)), partial(take, chosen), detail))
        super().__init__(wall, "Which clock?", items)

    def when_held(self, button: Button) -> WhenHeld:
        return MENU if button is Button.GO else super().when_held(button)


def _marked(part: Part, disputed: list[Part]) -> Part:
    return structs.replace(part, chosen=True) if part in disputed else part
