"""What Linux knows of the video sockets. Reading it probes nothing, so it is cheap."""

import re
from contextlib import suppress
from pathlib import Path

Size = tuple[int, int]

SYSFS = Path("/sys")
LARGEST = (1920, 1080)  # more cannot be seen from the floor, and is four times the painting


def sockets(sysfs: Path) -> dict[str, bool]:
    """Whether a screen is on each socket, by names such as `card1-HDMI-A-2`."""
    found = {}
    with suppress(OSError):
        for socket in (sysfs / "class/drm").iterdir():
            if "-" in socket.name:
                found[socket.name] = (socket / "status").read_bytes() == b"connected\n"
    return found


def best_size(sysfs: Path) -> Size | None:
    """For the first screen: the mode that it prefers, unless that is interlaced or over 1080p and it has a better."""
    for name, on in sorted(sockets(sysfs).items()):
        if on and (modes := re.findall(r"(\d+)x(\d+)(i?)", (sysfs / "class/drm" / name / "modes").read_text())):
            preferred = int(modes[0][0]), int(modes[0][1])  # Linux lists it first
            progressive = [(int(width), int(height)) for width, height, interlaced in modes if not interlaced]
            usable = [size for size in progressive if size[0] <= LARGEST[0] and size[1] <= LARGEST[1]]
            if preferred in usable or not usable:
                return preferred
            return max(usable, key=lambda size: (_is_wide(size) == _is_wide(preferred), size[0] * size[1]))
    return None


def _is_wide(size: Size) -> bool:
    return 2 * size[0] > 3 * size[1]


def sound_card(sysfs: Path, plugged: dict[str, bool]) -> str | None:
    """ALSA's name for the first HDMI socket in use on a Pi, whose default may be the headphone jack."""
    numbers = sorted(int(name.rpartition("-")[2]) for name, on in plugged.items() if on and "-HDMI-" in name)
    cards = {path.read_text().strip() for path in sysfs.glob("class/sound/card*/id")}
    return next((card for number in numbers for card in (f"vc4hdmi{number - 1}", "vc4hdmi") if card in cards), None)
