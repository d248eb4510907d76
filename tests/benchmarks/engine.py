"""The session and the runtime, in this process."""

import gc
import statistics
import tempfile
import time
from pathlib import Path

from appliance.ports.devices import SECOND
from appliance.runtime.context import Context
from appliance.runtime.events import PopReason
from appliance.runtime.jit import compile_statement
from appliance.session.commands import Command, Order
from appliance.session.session import Session
from appliance.session.simulation import simulation
from appliance.settings import WorkoutSettings
from appliance.workout.reader import read_text
from tests.benchmarks.figures import Figure, megabytes, milliseconds
from tests.virtual_unit import VirtualUnit


def measure():
    gc.freeze()  # as the daemon does
    for part in (presses, block_life, long_session, day_of_intervals, month_of_classes):
        yield from part()


def session_of(text):
    return Session(read_text(text, "Bench")[0], WorkoutSettings(lead_in=0))


def presses():
    session = session_of("(10000)\n  5 Dips\n  7 Rows")
    session.handle(Command(Order.GO, 0))

    def press(at):
        session.handle(Command(Order.NEXT, at))
        session.take_events()

    times = [milliseconds(press, 2 * SECOND * number) for number in range(1, 20_000)]
    for name, stretch in (("rounds 1 to 500", times[:1000]), ("rounds 9,500 to 10,000", times[-1000:])):
        yield Figure(f"One next, median, {name}", statistics.median(stretch), "ms", 0.2)
        yield Figure(f"One next, p99, {name}", statistics.quantiles(stretch, n=100)[-1], "ms", 1)


def block_life():
    (statement,) = read_text("(21-15-9) 20:00 AMRAP Cleans, Dips", "Bench")[0].parts[0].statements
    blocks = []

    def push():
        blocks.append(compile_statement(statement, Context(), 0))
        blocks[-1].on_push(0)

    def pop(block):
        block.on_pop(PopReason.CUT, 1)

    yield Figure("Compile and push, median", statistics.median(milliseconds(push) for _ in range(1000)), "ms", 0.5)
    yield Figure("Pop, median", statistics.median(milliseconds(pop, block) for block in blocks), "ms", 0.5)
    yield Figure("Dispose, median", statistics.median(milliseconds(block.dispose) for block in blocks), "ms", 0.1)


def long_session():
    session = session_of("3:05:00 AMRAP\n  5 Dips\n  7 Rows\n  (2)\n    9 Hops")
    session.handle(Command(Order.GO, 0))
    end = 3 * 3600 * SECOND
    for number in range(1, 2001):
        session.handle(Command(Order.NEXT, end * number // 2000))
    saved = session.saved()
    recovery = statistics.median(milliseconds(Session.restore, saved, end) for _ in range(5))
    yield Figure(
        "Undo after three hours and 2,000 presses", milliseconds(session.handle, Command(Order.BACK, end)), "ms", 10
    )
    yield Figure("Recovery of that session", recovery, "ms", 200)


def day_of_intervals():
    pause = 333_333_337
    pauses = [Command(Order.GO, minute * 60 * SECOND + 1 + held) for minute in range(1, 1440) for held in (0, pause)]
    *_, finish = simulation(session_of("(2880) :30 EMOM\n  3 Dips"), pauses, None, 90_000 * SECOND)
    error = abs(finish.at - 86_400 * SECOND - 1439 * pause)
    yield Figure("Error over 24 virtual hours, 2,880 intervals and 1,439 pauses", error, "ns", 0)


def month_of_classes():
    """Eight classes a day through the daemon, the panel and the store; the nights are skipped."""
    sizes, script = [], {}

    def weigh(_):
        time.sleep(0.05)  # in real time the store's thread would have caught up
        sizes.append(megabytes(field="VmRSS"))

    for number in range(30 * 8):
        began = number * 700
        script |= {began + 1: "go", began + 650: "hold back"}
        script |= {began + at: "next" for at in range(20, 600, 15)}
        script[began + 699] = weigh
    with tempfile.TemporaryDirectory() as scratch:
        VirtualUnit(Path(scratch), script | {30 * 8 * 700: "stop"}, keep=1).run("10:00 AMRAP\n  5 Dips\n  7 Rows")
    yield Figure("Growth of memory from day 3 to day 30 of 240 classes", sizes[-1] - sizes[3 * 8], "MB", 0.5)
