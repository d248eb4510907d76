"""The real child, on SDL's dummy drivers, which also tells a named pipe what it shows and plays."""

import os
import pickle
import sys
import zlib

import pygame

from drivers.tv import child
from tests.drivers.speaker_bench import listen_to_mixer


def report(*news):
    os.write(1, pickle.dumps(news))


class Painter(child.Painter):
    def paint(self, surface, view):
        dirty = super().paint(surface, view)
        report(view, zlib.crc32(surface.get_buffer().raw))
        return dirty


class TvSound(child.TvSound):
    def start(self):
        audible = super().start()
        report(child.Sound(), listen_to_mixer())  # from here on, no sound is dropped as stale
        return audible

    def play(self, sound):
        super().play(sound)
        with self._lock:
            report(sound, listen_to_mixer())

    def tend(self):
        super().tend()
        report("open" if pygame.mixer.get_init() else "closed", True)


if __name__ == "__main__":
    os.dup2(os.open(sys.argv[1], os.O_WRONLY), 1)
    child.Painter, child.TvSound = Painter, TvSound
    child.main()
