"""The real child, on SDL's dummy drivers, which also tells a named pipe what it shows and plays."""

import os
import pickle
import sys
import zlib

from drivers.tv import child
from tests.drivers.speaker_bench import listen_to_mixer


def report(*news):
    os.write(1, pickle.dumps(news))


class Painter(child.Painter):
    def paint(self, surface, view):
        dirty = super().paint(surface, view)
        report(view, zlib.crc32(surface.get_buffer().raw))
        return dirty


class Receiver(child.Receiver):
    def __setattr__(self, name, value):
        super().__setattr__(name, value)
        if name == "speaker" and value:  # from here on, no sound is dropped as stale
            report(child.Sound(), listen_to_mixer())


class Speaker(child.Speaker):
    def play(self, sound):
        super().play(sound)
        report(sound, listen_to_mixer())


if __name__ == "__main__":
    os.dup2(os.open(sys.argv[1], os.O_WRONLY), 1)
    child.Receiver, child.Painter, child.Speaker = Receiver, Painter, Speaker
    child.main()
