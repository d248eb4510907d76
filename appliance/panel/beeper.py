"""Rhythms as levels with deadlines. The buzzer has one pitch, so rhythm alone tells the cues apart."""

from itertools import accumulate

from appliance.ports.devices import MILLISECOND, Sound
from appliance.ports.views import Cue

Rhythm = tuple[int, ...]  # milliseconds on, off, on...

SILENCE = Sound()
BUZZER = Sound(buzzer=True)
HORN = Sound(horn=True)
BOTH = Sound(buzzer=True, horn=True)

RHYTHMS: dict[Cue, Rhythm] = {
    Cue.COUNT: (120,),
    Cue.WORK: (800,),
    Cue.REST: (300, 150, 300),
    Cue.WARNING: (80, 80, 80, 80, 80),
    Cue.CHANGE: (50, 60, 50),
    Cue.FINISH: (400, 150, 400, 150, 1300),
}


class Beeper:
    def __init__(self) -> None:
        self._sound = SILENCE
        self._edges: list[int] = []  # still to come; the last one is always an end

    def play(self, rhythm: Rhythm, sound: Sound, mono: int) -> None:
        """Cuts short whatever was playing."""
        self._sound = sound
        self._edges = [mono + elapsed * MILLISECOND for elapsed in accumulate(rhythm)]

    def advance(self, mono: int) -> None:
        while self._edges and self._edges[0] <= mono:
            del self._edges[0]

    @property
    def deadline(self) -> int | None:
        return self._edges[0] if self._edges else None

    @property
    def sound(self) -> Sound:
        return self._sound if len(self._edges) % 2 else SILENCE
