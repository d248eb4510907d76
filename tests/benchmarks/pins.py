"""The red matrix and the colour wall, measured by what reaches the pins and the SPI bus."""

import os
import pty
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.benchmarks.figures import Figure, cpu_percents, megabytes, stopped_after, wake_ups
from tests.benchmarks.posts import stick_of, whole_classes
from tests.benchmarks.wall import OWN_MOUNTS, WATCH, wall_of
from tests.board import leds_in
from tests.board.unit import PINS, wait_for

RED, COLOUR = "max7219", "ws2812"
COLOUR_FRAME = 31  # milliseconds on the bus


@contextmanager
def termdown():
    """The pid of the best terminal countdown, in a 100 x 30 terminal. The list is empty if it is not on PATH."""
    if not (program := shutil.which("termdown")):
        yield []
        return
    ours, theirs = pty.openpty()
    subprocess.run(["stty", "rows", "30", "cols", "100"], stdin=theirs, check=True)

    def drain():
        with suppress(OSError):
            while os.read(ours, 65536):
                pass

    threading.Thread(target=drain, daemon=True).start()
    environment = os.environ | {"TERM": "xterm"}
    peer = subprocess.Popen([program, "-B", "9m"], stdin=theirs, stdout=theirs, env=environment, start_new_session=True)
    with stopped_after(peer):
        yield [peer.pid]


def measure(kind=RED):
    for part in (launch, crash, running, presses):
        yield from part(kind)
    if kind == RED:
        yield from disturbed()


def measure_colour():
    return measure(COLOUR)


def launch(kind):
    times = []
    for _ in range(5):
        with wall_of("Cindy", kind) as wall:
            times.append(wall.lit_after)
    yield Figure("Launch to a lit panel, median of 5", statistics.median(times), "s", 0.35)


def crash(kind):
    with wall_of(":08 Ski", kind) as wall:
        wall.press(PINS.go, 0.15)
        assert wall.board.levels(PINS.horn)[-1][1], "the horn is not sounding"
        killed = time.monotonic()
        wall.crash()
        silent, still_on = wall.board.levels(PINS.horn)[-1]
        assert not still_on
        yield Figure("From kill -9 to a silent horn", silent - killed, "s", 0.2)
        if kind == COLOUR:
            dark, frame = next(sent for sent in wall.board.transfers() if sent[0] > silent)
            assert not any(map(any, leds_in(frame)))
            yield Figure("From kill -9 to a dark wall", dark - killed, "s")
        time.sleep(1)
        wall.start()
        time.sleep(6)
        yield Figure("Relaunch after that to a lit panel", wall.lit_after, "s", 1)
        start, count, *_ = wall.beeps()
        yield Figure("Error of the 3-2-1 after that", 1000 * abs(count - start - 5), "ms", 5)


def running(kind):
    with wall_of("9:00 AMRAP\n  12 Wall Balls\n  9 Box Jumps", kind) as wall, termdown() as peers:
        pid = wall.process.pid
        yield Figure("CPU while idle", cpu_percents([pid], WATCH)[0], "%", 0.1)
        since = wall.press(PINS.go, 4) + 4
        before = wake_ups(pid)
        ours, *theirs = cpu_percents([pid, *peers], WATCH)
        woken = [count - before[thread] for thread, count in wake_ups(pid).items()]
        yield from (Figure("CPU of termdown, in the same run", cpu, "%") for cpu in theirs)
        yield Figure("CPU with a clock running", ours, "%", theirs[0] / 4 if theirs else None)
        # The loop, the heartbeat's writer and a colour wall's sender have work to do.
        yield Figure(f"Threads that woke, of {len(woken)}", sum(map(bool, woken)), "", 3 if kind == COLOUR else 2)
        yield Figure("Spread of the second's change", wall.spread(since), "ms", 1)
        yield Figure("Peak memory", megabytes(pid), "MB", 40)


def presses(kind):
    with wall_of("(20) 9 Dips", kind) as wall:
        wall.press(PINS.go, 2.05)
        delay = statistics.median(wall.delays_to_panel(PINS.next))
    yield Figure(
        "Contact to panel with the debounce, median", delay, "ms", 15 + (COLOUR_FRAME if kind == COLOUR else 0)
    )
    with wall_of("(5) :03 Ski", kind) as wall:
        wall.press(PINS.go, 0.7)
        paused = sum(-wall.press(PINS.go, 0.37) + wall.press(PINS.go, 0.71) for _ in range(10))
        time.sleep(5.5)
        beeps = wall.beeps()
    ideal = beeps[0] + 12 + paused
    yield Figure("Error after 4 intervals and 10 pauses", 1000 * min(abs(beep - ideal) for beep in beeps), "ms", 5)


def disturbed():
    def start(wall):
        return wall.press(PINS.go, 2.5) + 2.5  # between two digits, as a stick's news changes the picture too

    with tempfile.TemporaryDirectory() as scratch, wall_of("9:00 Ski", wrapper=OWN_MOUNTS) as wall:
        stick = stick_of(Path(scratch, "stick"), whole_classes(5000))
        since = start(wall)
        wall.plug(stick)
        time.sleep(WATCH)
        wait_for((stick / "gymwall-report.txt").exists, patience=600)
        yield Figure("Spread during an import of 5,000 classes", wall.spread(since), "ms", 1)
        yield Figure("Peak memory with those in the library", megabytes(wall.process.pid), "MB", 40)
    with wall_of("9:00 Ski", wrapper=["env", "BOARD_SYNC_MS=500"]) as wall:
        since = start(wall)
        time.sleep(WATCH)
        yield Figure("Spread with flushes of 500 ms", wall.spread(since), "ms", 1)
    with wall_of("9:00 Ski") as wall, stopped_after(subprocess.Popen([sys.executable, "-c", "while True: pass"])):
        since = start(wall)
        time.sleep(WATCH)
        yield Figure("Spread beside a busy core", wall.spread(since), "ms", 1)
