"""The colour of each region of a face, for the colour wall and the emulator. Each state has the TV's colour."""

from functools import cache

from appliance.ports.devices import Picture, Role
from appliance.ports.views import WorkoutScreen
from drivers.colours import AMBER, GREEN, OF_STATE, RED, WHITE, YELLOW, Colour

OF_ROLE = {Role.LAST_SECONDS: RED, Role.ROUND: GREEN, Role.WORDS: WHITE, Role.CHOSEN: AMBER, Role.NOTE: YELLOW}
GAMMA = 2.4  # an LED's light is in proportion to its value, and a screen's is not
BIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def inks(picture: Picture) -> tuple[list[Colour], bytes]:
    """The colours in the picture, and a byte for each pixel, row after row: 0 if dark, or its colour, from 1."""
    frame, screen = picture.frame, picture.view.screen
    count = frame.width * frame.height

    def byte_a_bit(bits: int) -> int:
        return int.from_bytes(f"{bits:0{count}b}".encode().translate(BIT_VALUES))

    colours = [OF_STATE[screen.state] if isinstance(screen, WorkoutScreen) else WHITE]
    pixels = byte_a_bit(frame.bits)
    for role, region in frame.regions:
        pixels += byte_a_bit(region) * len(colours)
        colours.append(OF_ROLE[role])
    return colours, pixels.to_bytes(count)


@cache
def led_shares(colour: Colour) -> tuple[float, ...]:
    """How an LED's current is shared among red, green and blue to give that colour."""
    light = [(part / 255) ** GAMMA for part in colour]
    return tuple(part / sum(light) for part in light)
