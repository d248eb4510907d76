"""The self-test's steps that find how the LEDs are laid out: a MAX7219 matrix as a whole, a colour wall by panel."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import product
from typing import Any, get_args

from msgspec import Struct

from appliance.ports.views import Pattern, PatternScreen
from appliance.settings import COLOUR_PANEL, MOST_COLOUR_PANELS, DisplaySettings, PanelTurn

MODULE = 8
BOTH_WAYS = (False, True)


class Aspect(Enum):
    """What a step sets. Its value is how often the step beeps."""

    WIDTH = 1
    HEIGHT = 2
    TURN = 3
    PLACE = 4


class LayoutStep(Struct, frozen=True):
    aspect: Aspect
    caption: str
    choices: dict[str, Sequence[Any]]  # by the key under [display]; every combination is tried
    panel: int | None = None  # of a colour wall, by its index in the chain

    def screen(self, display: DisplaySettings) -> PatternScreen:
        pattern = Pattern.ORIENTATION if self.aspect is Aspect.TURN else Pattern.ORDER
        place = None if self.panel is None else display.with_every_panel().panel_order[self.panel]
        return PatternScreen(pattern, f"{self.caption} ({display.width} x {display.height}). GO goes on.", panel=place)

    def turned(self, display: DisplaySettings, by: int) -> dict[str, Any]:
        """The changes that make the next choice. Sizes end, and then there are none; the other choices go round."""
        stops = list(product(*self.choices.values()))
        present = tuple(getattr(display.with_every_panel(), key) for key in self.choices)
        index = stops.index(present) + by if present in stops else 0
        if self.aspect in (Aspect.WIDTH, Aspect.HEIGHT) and not 0 <= index < len(stops):
            return {}
        return dict(zip(self.choices, stops[index % len(stops)], strict=True))


def layout_steps(display: DisplaySettings) -> list[LayoutStep]:
    if not display.has_leds:
        return []
    return list(_of_colour_wall(display.with_every_panel()) if display.has_colour else _of_matrix(display))


def _of_matrix(display: DisplaySettings) -> Iterator[LayoutStep]:
    with_rows = BOTH_WAYS if display.height > MODULE else (False,)
    yield LayoutStep(Aspect.WIDTH, "Width: PLUS and MINUS add and drop a module", {"width": range(32, 257, MODULE)})
    yield LayoutStep(Aspect.HEIGHT, "Height: PLUS and MINUS add and drop a row", {"height": range(MODULE, 65, MODULE)})
    yield LayoutStep(
        Aspect.TURN,
        "PLUS until every module reads right",
        {"turn_alternate_rows": with_rows, "mirrored": BOTH_WAYS, "block_orientation": (-90, 0, 90, 180)},
    )
    yield LayoutStep(
        Aspect.PLACE,
        "PLUS until the numbers run in order",
        {"serpentine": with_rows, "reverse_rows": with_rows, "reverse_columns": BOTH_WAYS},
    )


def _of_colour_wall(display: DisplaySettings) -> Iterator[LayoutStep]:
    most_leds, side = MOST_COLOUR_PANELS * COLOUR_PANEL**2, COLOUR_PANEL
    widths = range(32, most_leds // display.height + 1, side)
    heights = range(side, most_leds // display.width + 1, side)
    yield LayoutStep(Aspect.WIDTH, "Width: PLUS and MINUS add and drop a panel", {"width": widths}, panel=0)
    yield LayoutStep(Aspect.HEIGHT, "Height: PLUS and MINUS add and drop a row", {"height": heights}, panel=0)
    turns, order = display.panel_turns, display.panel_order
    for panel, present in enumerate(turns):
        # Later panels that stand the same way turn with it, so a wall of panels all alike is set in one step.
        alike = [index >= panel and turn == present for index, turn in enumerate(turns)]
        choices = [
            tuple(new if follows else old for old, follows in zip(turns, alike, strict=True))
            for new in get_args(PanelTurn)
        ]
        yield LayoutStep(Aspect.TURN, "PLUS until the amber F reads right", {"panel_turns": choices}, panel)
    for panel, place in enumerate(order[:-1]):  # the last takes the place that is left
        swaps = ({place: other, other: place} for other in sorted(order[panel:]))
        orders = [tuple(swap.get(each, each) for each in order) for swap in swaps]
        yield LayoutStep(
            Aspect.PLACE, "PLUS until the amber number is its place from the left", {"panel_order": orders}, panel
        )
