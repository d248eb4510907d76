"""What a check reports, and the fixes that several share."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

REINSTALL = "Run `sudo systemd/install` from the clone."
REDO_READ_ONLY = "Run `sudo systemd/read-only off`, reboot, and run `sudo systemd/read-only on`."


class Finding(Struct, frozen=True):
    verdict: Literal["ok", "note", "FAULT"]  # a unit works in spite of a note
    subject: str
    text: str
    fix: str = ""


def text_of(path: Path) -> str:
    """Nothing, if it cannot be read."""
    with suppress(OSError):
        return path.read_text(errors="replace")
    return ""
