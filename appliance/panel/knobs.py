"""A value that PLUS and MINUS move along its stops, and the stops for times and counts."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from appliance.ports.views import clock_text

MINUTES = (*range(30, 300, 30), *range(300, 3600, 60), *range(3600, 4 * 3600 + 1, 300))
SECONDS = (*range(1, 10), *range(10, 60, 5), *range(60, 300, 15), *range(300, 600, 30), *range(600, 3601, 60))
ANY_LENGTH = tuple(sorted({*SECONDS, *MINUTES}))
COUNTS = range(1, 100)


class Knob(Struct, frozen=True):
    label: str
    stops: Sequence[Any]
    factory: Any = None
    text: Callable[[Any], str] = str
    wraps: bool = False

    def turned(self, value: object, by: int) -> Any:
        index = self.stops.index(value) + by
        return self.stops[index % len(self.stops) if self.wraps else min(max(index, 0), len(self.stops) - 1)]


def time_or_none(seconds: float) -> str:
    return clock_text(seconds) if seconds else "None"


def count_or_no_end(rounds: int) -> str:
    return str(rounds) if rounds else "No end"


def time_knob(label: str, factory: float, stops: Sequence[int] = SECONDS) -> Knob:
    """The factory's value is a stop too, so that a time as a coach wrote it can be left as it is."""
    return Knob(label, sorted({*stops, factory}), factory, time_or_none)


def rounds_knob(factory: int, label: str = "Rounds", *, endless: bool = False) -> Knob:
    stops = (0, *COUNTS) if endless else COUNTS
    return Knob(label, sorted({*stops, factory}), factory, count_or_no_end)


def heats_knob(factory: int, least: int) -> Knob:
    return Knob("Heats", range(least, max(factory, COUNTS[-1]) + 1), factory)
