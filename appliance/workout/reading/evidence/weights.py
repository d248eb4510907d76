"""The one table of weights. A row is a feature, a tab, and what the feature adds to the score of each choice.

A feature is written `name: value`, as in `word after: time, rest`. A choice is a role, a unit or a place, or else
`piece` for what is found in a finished frame. The rows are sorted. `make weights` fits the table again.
"""

from array import array
from bisect import bisect_left
from functools import cache
from importlib import resources
from io import BytesIO
from itertools import accumulate

Evidence = tuple[list[str], str]  # some features, and the choice that they were weighed for

_MOST_REMEMBERED = 50_000  # rows; any word of a text may be asked for


class Weights:
    """A text needs few of the rows, so the table stays as it was saved, which spares the daemon's memory."""

    def __init__(self, table: bytes) -> None:
        self._table = table
        self._row_starts = array("I", accumulate(map(len, BytesIO(table)), initial=0))
        self._rows: dict[str, tuple[float, ...]] = {}

    def scores(self, features: list[str], choices: tuple[str, ...]) -> dict[str, float]:
        """A feature is always weighed for the same choices."""
        known = self._rows
        rows = [row for each in features if (row := known[each] if each in known else self._row(each, choices))]
        if not rows:
            return dict.fromkeys(choices, 0.0)
        return dict(zip(choices, map(sum, zip(*rows, strict=True)), strict=True))

    def _row(self, feature: str, choices: tuple[str, ...]) -> tuple[float, ...]:
        """Empty if the table has none."""
        table, starts, key = self._table, self._row_starts, f"{feature}\t".encode()
        index = bisect_left(starts, key, hi=len(starts) - 1, key=lambda start: table[start : start + len(key)])
        row: tuple[float, ...] = ()
        if table.startswith(key, starts[index]):
            weights = parse_row(table[starts[index] + len(key) : starts[index + 1]].decode())
            row = tuple([weights.get(choice, 0.0) for choice in choices])
        if len(self._rows) >= _MOST_REMEMBERED:
            self._rows.clear()
        self._rows[feature] = row
        return row


def parse_row(text: str) -> dict[str, float]:
    pairs = (cell.partition("=") for cell in text.split())
    return {choice: float(weight) for choice, _, weight in pairs}


@cache
def fitted_weights() -> Weights:
    return Weights(resources.files(__package__).joinpath("weights.txt").read_bytes())
