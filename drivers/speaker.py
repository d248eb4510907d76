"""The buzzer and the horn, played through a laptop's or a TV's speakers."""

import math
from array import array
from contextlib import suppress

import pygame

from appliance.ports.devices import LONGEST_SOUND, MILLISECOND, Sound
from drivers.hush import hushed

RATE = 22_050
BUFFER = 512  # samples: 23 ms. The mixer wakes once for each, also in silence, so a smaller one costs CPU.
LOOP_SECONDS = 0.1  # every pitch below is a multiple of 10 Hz, so the loop has no seam

# Each partial's pitch and strength. The horn is two brassy notes a minor third apart.
BUZZER = {1760: 1.0, 5280: 0.15}
HORN = {note * harmonic: 1 / harmonic for note in (310, 370) for harmonic in range(1, 9)}


class Speaker:
    """A Sounder. It is silent, and no worse, where the machine has no sound."""

    def __init__(self) -> None:
        self._tones: tuple[pygame.mixer.Sound, ...] = ()
        self._levels = (False, False)
        self.connect()

    @property
    def audible(self) -> bool:
        return bool(self._tones)

    def connect(self) -> None:
        """Open the sound device unless it is open: call again where one may have appeared since."""
        if not self._tones:
            with suppress(pygame.error), hushed():
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=BUFFER, allowedchanges=0)
                self._tones = (_tone(BUZZER, loudness=0.35), _tone(HORN, loudness=0.65))

    def play(self, sound: Sound) -> None:
        before, self._levels = self._levels, (sound.buzzer, sound.horn)
        for tone, was_on, on in zip(self._tones, before, self._levels, strict=False):
            if on and not was_on:
                tone.play(loops=-1, maxtime=LONGEST_SOUND // MILLISECOND)
            elif not on:
                tone.stop()

    def close(self) -> None:
        self._tones = ()
        pygame.mixer.quit()


def _tone(partials: dict[int, float], loudness: float) -> pygame.mixer.Sound:
    """`loudness` is the peak as a share of full scale; the two tones' add up to 1, so together they do not clip."""
    wave = [
        sum(strength * math.sin(math.tau * pitch * sample / RATE) for pitch, strength in partials.items())
        for sample in range(round(RATE * LOOP_SECONDS))
    ]
    gain = loudness * 32_767 / max(map(abs, wave))
    return pygame.mixer.Sound(buffer=array("h", (int(level * gain) for level in wave)))
