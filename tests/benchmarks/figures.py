"""A figure beside its target, and the ways to take one."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from tests.board.unit import GYMWALL

METER = (sys.executable, "-I", "-S", Path(__file__).with_name("meter.py"))


class Figure(Struct, frozen=True):
    measure: str
    value: float
    unit: str
    target: float | None = None  # at most
    remark: str = ""

    @property
    def missed(self):
        return self.target is not None and not self.value <= self.target

    def __str__(self):
        target = "" if self.target is None else f"target {self.target:.3g}"
        after = "  ".join(filter(None, (self.remark, target, "MISSED" if self.missed else "")))
        return f"  {self.measure:<66}{self.value:>9.3g} {self.unit:<4}{after}".rstrip()


def milliseconds(call, *arguments):
    began = time.perf_counter()
    call(*arguments)
    return (time.perf_counter() - began) * 1000


def command_time(measure, state, *words, runs=1, target=None, lines=None, refused=False):
    """`gymwall WORDS` from launch to exit: the median run, with the peak memory of its largest process.

    It must end as expected, and print that many `lines`, or a quick failure would pass for speed.
    """

    def once():
        done = subprocess.run([*METER, GYMWALL, *words, "--state", state], capture_output=True, text=True)
        said = f"{measure}: {done.stdout[:500]}{done.stderr[-500:]}"
        assert done.returncode == refused, said
        assert "Traceback" not in done.stderr, said
        assert lines in (None, done.stdout.count("\n")), said
        return [float(number) for number in done.stderr.split()[-2:]]

    seconds, peak = sorted(once() for _ in range(runs))[runs // 2]
    return Figure(measure, seconds, "s", target, f"{peak:.0f} MB")


@contextmanager
def stopped_after(process):
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def cpu_percents(pids, seconds):
    """Of one core, over the same stretch of time. Threads that end meanwhile are counted too."""

    def used():
        return [time.clock_gettime(~pid << 3 | 2) for pid in pids]  # the id of a process's CPU clock, on Linux

    before = used()
    time.sleep(seconds)
    return [100 * (after - earlier) / seconds for earlier, after in zip(before, used(), strict=True)]


def wake_ups(pid):
    """How often each thread has been given a core."""
    return {
        task.parent.name: int(task.read_text().split()[2]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")
    }


def megabytes(pid=None, field="VmHWM"):
    status = dict(line.split(":") for line in Path(f"/proc/{pid or os.getpid()}/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


def has_screen():
    return bool(os.environ.get("DISPLAY"))
