from random import Random

from appliance.ports.devices import LedFrame, Picture
from appliance.ports.views import NoticeScreen, View


def noise(seed, width=64, height=16, brightness=8):
    """A picture whose view and frame both differ from seed to seed."""
    frame = LedFrame(width, height, Random(seed).getrandbits(width * height))
    return Picture(View(NoticeScreen(f"Picture {seed}")), frame, brightness)
