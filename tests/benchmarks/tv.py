"""The TV at 1080p: painting the whiteboard in this process, and `gymwall run` with a TV where there is a screen."""

import statistics
import tempfile
import time
from pathlib import Path

import pygame

from appliance.ports.views import View
from drivers.tv.painter import Painter
from drivers.tv.still import WHITEBOARD_BEATS
from tests.benchmarks.figures import Figure, cpu_percents, has_screen, megabytes, milliseconds
from tests.benchmarks.posts import short_posts, whole_classes
from tests.benchmarks.wall import WATCH, wall_of
from tests.board.unit import PINS
from tests.virtual_unit import VirtualUnit

COUNT = 20


def measure():
    yield from whiteboard("a short post", short_posts(COUNT, 4))
    yield from whiteboard("a whole class", whole_classes(COUNT, 4))
    yield from whiteboard("100 kB of classes", ["\n".join(whole_classes(300, 4))[:100_000]])
    if has_screen():
        yield from on_a_screen()


def idle_screen(text):
    with tempfile.TemporaryDirectory() as scratch:
        screen = VirtualUnit(Path(scratch), {0.5: "stop"}).run(text).shown[-1][1]
    assert screen.board
    return screen


def whiteboard(name, texts):
    surface, painter = pygame.Surface((1920, 1080), depth=32), Painter()
    painter.paint(surface, View(idle_screen("AMRAP 5\n5 Dips")))  # loads the font
    beats = {"first picture": 0, "a second later": 1, "next page": WHITEBOARD_BEATS}
    times = [
        [milliseconds(painter.paint, surface, View(screen, beat)) for beat in beats.values()]
        for screen in map(idle_screen, texts)
    ]
    for moment, each in zip(beats, zip(*times, strict=True), strict=True):
        yield Figure(f"The whiteboard of {name}, {moment}", statistics.median(each), "ms")


def on_a_screen():
    with wall_of(whole_classes(1, 4)[0], "both", wrapper=["env", "SDL_AUDIODRIVER=dummy"]) as wall:
        time.sleep(3)
        daemon = wall.process.pid
        (tv,) = (
            int(pid) for task in Path(f"/proc/{daemon}/task").glob("*/children") for pid in task.read_text().split()
        )
        yield Figure(
            "CPU of the daemon and the TV's process, at the whiteboard",
            sum(cpu_percents([daemon, tv], WATCH)),
            "%",
            0.1,
        )
        wall.press(PINS.go, 3)
        yield Figure("The same with a clock running", sum(cpu_percents([daemon, tv], WATCH / 2)), "%")
        yield Figure("Peak memory of the TV's process", megabytes(tv), "MB")
