"""The matrix in a terminal, above the lines that are typed; in a pipe or a file, each new frame as plain text."""

import os
import shutil
import sys
from collections.abc import Callable
from typing import TextIO

from appliance.ports.devices import LedFrame, Picture, Sound
from drivers.colours import Colour
from drivers.emulator.bridge import Bridge
from drivers.palette import inks

HINT = "Type go, next, back, plus, minus, hold go/next/back or [r+2]. Ctrl-C quits."
LINES_BELOW = 5  # the lamps, the hint, and room to type

LIT, UNLIT, LAMP, FAINT, PLAIN = "\x1b[38;5;202;48;5;16m", "\x1b[38;5;235;48;5;16m", "\x1b[7m", "\x1b[2m", "\x1b[0m"
SAVE_CURSOR, RESTORE_CURSOR = "\x1b7", "\x1b8"
CLIP, WRAP = "\x1b[?7l", "\x1b[?7h"
SCROLL_ALL = "\x1b[r"

BRAILLE_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]  # in the order of Unicode's bits


class Transcript:
    longest_wait = 1.0  # on Windows a wait cannot be interrupted by Ctrl-C

    def __init__(self, bridge: Bridge, out: TextIO) -> None:
        self._bridge, self._out = bridge, out
        self._written: LedFrame | None = None

    def update(self) -> None:
        picture = self._bridge.picture
        if picture and picture.frame != self._written:
            self._written = picture.frame
            self._out.write(picture.frame.art() + "\n\n")
            self._out.flush()

    def close(self) -> None:
        pass


class Terminal:
    """The top lines are kept out of the terminal's scrolling, so typing and answers go on below them undisturbed."""

    longest_wait = 0.5  # to notice a new size

    def __init__(self, bridge: Bridge, out: TextIO) -> None:
        self._bridge, self._out = bridge, out
        self._shown: tuple[Picture, Sound, os.terminal_size] | None = None
        self._shape: tuple[int, os.terminal_size] | None = None
        if sys.platform == "win32":
            os.system("")  # leaves the console understanding escape codes

    def update(self) -> None:
        picture, sound, size = self._bridge.picture, self._bridge.sound, shutil.get_terminal_size()
        if picture is None or self._shown == (picture, sound, size):
            return
        self._shown = (picture, sound, size)
        lines = [*_matrix(picture, size, self._bridge.in_colour), _lamps(sound), FAINT + HINT]
        if self._shape != (len(lines), size):
            self._shape = (len(lines), size)
            below = len(lines) + 1
            self._write(f"{SCROLL_ALL}\x1b[2J\x1b[{below};{size.lines}r\x1b[{below}H")
        drawing = "".join(f"\x1b[{number}H{line}{PLAIN}" for number, line in enumerate(lines, 1))
        self._write(SAVE_CURSOR + CLIP + drawing + WRAP + RESTORE_CURSOR)

    def close(self) -> None:
        if self._shape:
            self._write(f"{SAVE_CURSOR}{SCROLL_ALL}{RESTORE_CURSOR}\n")

    def _write(self, text: str) -> None:
        self._out.write(text)
        self._out.flush()


def open_terminal(bridge: Bridge, out: TextIO) -> Terminal | Transcript:
    can_draw = out.isatty() and os.environ.get("TERM") != "dumb" and out.encoding.lower().startswith("utf")
    return Terminal(bridge, out) if can_draw else Transcript(bridge, out)


def _matrix(picture: Picture, size: os.terminal_size, in_colour: bool) -> list[str]:
    """In the largest of three scales that fits."""
    frame, (colours, pixels) = picture.frame, inks(picture)
    codes = ["", *map(_nearest_code, colours)]

    def ink(x: int, y: int, across: int, down: int) -> str:
        """A character has one colour, however many dots it stands for."""
        dots = (pixels[(y + dy) * frame.width + x + dx] for dx in range(across) for dy in range(down))
        return codes[max(dots)] if in_colour else ""

    def rows(across: int, down: int, cell: Callable[[int, int], str]) -> list[str]:
        columns, lines = range(0, frame.width, across), range(0, frame.height, down)
        return [LIT + "".join(ink(x, y, across, down) + cell(x, y) for x in columns) for y in lines]

    def braille(x: int, y: int) -> str:
        return chr(0x2800 + sum(frame.lit(x + dx, y + dy) << bit for bit, (dx, dy) in enumerate(BRAILLE_DOTS)))

    room = size.lines - LINES_BELOW
    if size.columns >= 2 * frame.width and room >= frame.height:
        lit = "" if in_colour else LIT
        return rows(1, 1, lambda x, y: (lit if frame.lit(x, y) else UNLIT) + "● ")
    if size.columns >= frame.width and room >= frame.height // 2:
        return rows(1, 2, lambda x, y: " ▀▄█"[frame.lit(x, y) + 2 * frame.lit(x, y + 1)])
    return rows(2, 4, braille)


def _nearest_code(colour: Colour) -> str:
    """Of the 6 x 6 x 6 colours that every terminal has."""
    red, green, blue = (max(0, round((part - 55) / 40)) for part in colour)
    return f"\x1b[38;5;{16 + 36 * red + 6 * green + blue}m"


def _lamps(sound: Sound) -> str:
    lamps = {"BUZZER": sound.buzzer, "HORN": sound.horn}
    return " ".join(f"{LAMP if on else FAINT} {name} {PLAIN}" for name, on in lamps.items())
