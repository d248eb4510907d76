"""`gymwall run` with the real libraries on the stand-in board, with what the benchmarks do at it."""

import math
import shlex
import statistics
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.board import Board, compile_board
from tests.board.unit import Unit

WATCH = 20  # seconds
STICK = "/run/media/gymwall/sda1"
# In a mount namespace of its own, the daemon can be given a stick by anyone.
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
OWN_MOUNTS += [f'mount -t tmpfs run /run && mkdir -p {STICK} && exec "$@"', "sh"]


class Wall(Unit):
    def press(self, pin, then_wait=0.3):
        contact = self.board.touch(pin, closed=True)
        time.sleep(0.08)
        self.board.touch(pin, closed=False)
        time.sleep(then_wait - 0.08)
        return contact

    def plug(self, stick):
        enter = f"nsenter --target {self.process.pid} --user --mount --preserve-credentials"
        subprocess.run([*shlex.split(enter), "mount", "--bind", stick, STICK], check=True)

    def delays_to_panel(self, pin):
        """For each of 15 presses, the milliseconds from its contact until the next picture is whole."""
        contacts = [self.press(pin, 0.43) for _ in range(15)]
        changes = self.changes()
        return [1000 * (min(change for change in changes if change > contact) - contact) for contact in contacts]

    def spread(self, since):
        """Mean lateness of the digit's changes behind the earliest of them, in ms."""
        changes, start = self.changes(), self.beeps()[0]
        first = math.ceil(since - start)
        seconds = (start + second for second in range(first, first + WATCH - 1))
        offsets = [min((change - second for change in changes), key=abs) for second in seconds]
        return 1000 * (statistics.mean(offsets) - min(offsets))


@contextmanager
def unlit_wall(workout, kind="max7219", **options):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Board(Path(folder), compile_board(Path(folder, "board.so")))) as board,
        closing(Wall(board, workout, f'[display]\nkind = "{kind}"', **options)) as wall,
    ):
        yield wall


@contextmanager
def wall_of(workout, kind="max7219", **options):
    with unlit_wall(workout, kind, **options) as wall:
        wall.start()
        time.sleep(1)
        yield wall
