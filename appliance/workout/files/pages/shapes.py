"""A page as it is drawn: phrases and rules, in points from the top left."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from msgspec import Struct

from appliance.workout.files.document import Doubt


class Area(Struct, frozen=True, gc=False):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_level_with(self, other: "Area") -> bool:
        return abs(self.middle - other.middle) < max(self.height, other.height) / 2

    def shares_a_column_with(self, other: "Area") -> bool:
        return self.left < other.right and other.left < self.right


def around(boxes: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*((box.left, box.top, box.right, box.bottom) for box in boxes), strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


class TextRun(Struct, eq=False):
    text: str
    box: Area
    end: float = 0  # of its last letter, which may be a space

    def add(self, text: str, box: Area | None) -> None:
        self.text += text
        if box:
            self.box = Area(self.box.left, self.box.top, max(self.box.right, box.right), self.box.bottom)

    def goes_on_with(self, letter: Area, is_spaced: bool, page: "DrawnPage") -> bool:
        """A gap that was not typed divides two cells. A number may stand very near the next cell's text."""
        gap, size = letter.left - self.end, self.box.height
        widest = 0.11 if self.text[-1:].isdigit() else 0.45 if is_spaced else 0.9
        if not self.box.is_level_with(letter) or not -size < gap < size * widest:
            return False
        return gap < 0.5 or not page.rules_between(self.end - 0.5, letter.left + 0.5, letter.middle)


class DrawnPage:
    def __init__(self, box: Area, rules: list[Area]) -> None:
        self.box = box
        self.phrases: list[TextRun] = []
        self.doubts: list[Doubt] = []
        self._level = sorted((rule for rule in rules if rule.width > rule.height), key=lambda rule: rule.middle)
        self._upright = sorted((rule for rule in rules if rule.width <= rule.height), key=lambda rule: rule.centre)
        self._heights = [rule.middle for rule in self._level]
        self._places = [rule.centre for rule in self._upright]

    def is_struck(self, letter: Area) -> bool:
        margin = letter.height * 0.33  # an underline is lower than this
        return self.has_rule_across(letter.top + margin, letter.bottom - margin * 0.85, letter.centre)

    def has_rule_across(self, top: float, bottom: float, x: float) -> bool:
        rules = self._level[bisect_left(self._heights, top) : bisect_right(self._heights, bottom)]
        return any(rule.left <= x <= rule.right for rule in rules)

    def rules_between(self, left: float, right: float, y: float) -> list[float]:
        rules = self._upright[bisect_left(self._places, left) : bisect_right(self._places, right)]
        return [rule.centre for rule in rules if rule.top <= y <= rule.bottom]

    def cell_around(self, box: Area) -> Area | None:
        """The nearest rules on all four sides of a phrase's beginning."""
        x, y = box.left + 1, box.middle
        at, below = bisect_left(self._places, x), bisect_left(self._heights, y)
        left, right = (
            next((rule.centre for n in way if (rule := self._upright[n]).top <= y <= rule.bottom), None)
            for way in (range(at - 1, -1, -1), range(at, len(self._upright)))
        )
        if left is None or right is None:
            return None
        top, bottom = (  # an underline does not reach the walls
            next((rule.middle for n in way if (rule := self._level[n]).left < left + 2 and rule.right > x), None)
            for way in (range(below - 1, -1, -1), range(below, len(self._level)))
        )
        return None if top is None or bottom is None else Area(round(left), round(top), round(right), round(bottom))

    def is_walled(self, above: Area, below: Area) -> bool:
        """Whether rules run through the space between the two, as through a table's empty row."""
        return bool(self.rules_between(above.left - 2, above.right + 2, (above.bottom + below.top) / 2))
