"""Turning any text into short lines of the characters that the fonts have."""

import re
from functools import lru_cache

from appliance.panel.faces.fonts import Font

LONGEST_TEXT = 160  # characters; nobody waits for more pages than these make
UNDRAWN = r"[^A-Z0-9.,:;!?'\"+=/()#%&*<>@|-]+"
BRACKETS = str.maketrans("[]{}", "()()")
JOINTS = r"(?<=[-/:,])(?=.)|(?<=\d)(?=[A-Z])"  # PULL-|UPS, 12:|31, 400|M
SYLLABLES = r"(?<=WORK)|(?<=..[^AEIOU])(?<!WOR)(?=[^AEIOUH][AEIOUY].)"  # WORK|OUTS, STOP|WATCH, COUNT|DOWN


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Capitals without accents, one space between words, and nothing that cannot be drawn."""
    nothing_left = "?" if text.strip() else ""
    text = text[:LONGEST_TEXT]
    if not text.isascii():
        from anyascii import anyascii

        text = re.sub(r":[a-z_]{2,}:", " ", anyascii(text.replace("×", "x")))  # emoji come back as :their_names:
    return re.sub(UNDRAWN, " ", text.upper().translate(BRACKETS)).strip() or nothing_left


@lru_cache(maxsize=256)
def wrap(text: str, font: Font, width: int) -> tuple[str, ...]:
    """Lines that break between words; a word too wide for a line breaks at its joints, or else with a hyphen."""
    lines: list[str] = []
    for word in text.split(" "):
        space = " "
        for piece in _pieces(word, font, width):
            if lines and font.width(longer := lines[-1] + space + piece) <= width:
                lines[-1] = longer
            else:
                lines.append(piece)
            space = ""
    return tuple(lines)


def cut(text: str, font: Font, width: int) -> str:
    """As much of the start of the text as fits."""
    used = -1
    for count, character in enumerate(text):
        used += font.width(character) + 1
        if used > width:
            return text[:count]
    return text


def _pieces(word: str, font: Font, width: int) -> list[str]:
    if font.width(word) <= width:
        return [word] if word else []
    pieces = []
    for jointed in re.split(JOINTS, word):
        # Better to lose the joint's mark than to break a number for it.
        piece = jointed if font.width(jointed) <= width else jointed.rstrip("-/:,")
        while font.width(piece) > width:
            head = _head(piece, font, width - font.width("-") - 1)
            if not head:
                return []
            pieces.append(head + "-")
            piece = piece[len(head) :]
        pieces.append(piece)
    return pieces


def _head(word: str, font: Font, width: int) -> str:
    """As much as fits, up to a syllable's end if there is one, and never all but one letter."""
    most = len(cut(word[: max(len(word) - 2, 1)], font, width))
    return word[: max((end.start() for end in re.finditer(SYLLABLES, word) if end.start() <= most), default=most)]
