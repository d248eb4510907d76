"""A movement in the matrix's spelling."""

import re
from functools import lru_cache

from msgspec import Struct

from appliance.panel.faces.wrapping import plain
from appliance.ports.views import Row

# A unit is joined to its number, so that the two come up on one page.
UNITS = {
    "M": "METERS?|METRES?|M",
    "YD": "YARDS?|YDS?",
    "FT": "FOOT|FEET|FT",
    "IN": r"INCH(?:ES)?|IN(?=\.|$)",
    "LB": "POUNDS?|LBS?",
    "KG": "KILOS?|KGS?",
    "PD": "POODS?",
}
WITH_UNIT = r"(?<=\d)[ -]?(?:" + "|".join(f"(?P<{short}>{long})" for short, long in UNITS.items()) + r")\b\.?"
NEEDLESS_MARKS = r'"(?=[A-Z])|(?<=[A-Z])"|(?<=[A-Z]) -(?= )|(?<=\d),(?=[05]00(?!\d))'


class CaptionItem(Struct, frozen=True):
    """A movement or a fact. Its number is kept beside the start of its name, and its load may be left out."""

    name: str
    number: str = ""  # one word
    load: str = ""

    @property
    def text(self) -> str:
        return f"{self.number} {self.name} {self.load}".strip()


@lru_cache(maxsize=64)
def item_of(row: Row, *, with_time: bool = True) -> CaptionItem:
    time = row.time if with_time else ""
    before, after = ("", time) if row.rest else (time, "")
    number, _, unit = _tidied(f"{before} {row.quantity}").partition(" ")
    name, load = _tidied(f"{unit} {row.name} {after}"), _tidied(row.load)
    return CaptionItem(name, number, load) if name else CaptionItem(number, load=load)


def _tidied(text: str) -> str:
    return re.sub(NEEDLESS_MARKS, "", re.sub(WITH_UNIT, lambda unit: str(unit.lastgroup), plain(text))).strip()
