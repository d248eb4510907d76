"""A library with a class for each day of ten years, a file a month: from a shell, and at the wall."""

import shutil
import statistics
import tempfile
import time
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

from tests.benchmarks.figures import Figure, command_time, cpu_percents, megabytes
from tests.benchmarks.files import as_text, as_workbook, dated_classes
from tests.benchmarks.posts import short_posts
from tests.benchmarks.wall import WATCH, unlit_wall
from tests.board.unit import PINS, wait_for

DAYS = 3653
DAYS_AHEAD = 14


def measure():
    *days, last = dated_classes(DAYS + 1, date.today() + timedelta(DAYS_AHEAD - DAYS))
    days[-DAYS_AHEAD] = (f"{date.today()}", "AMRAP 12\n9 Dips")  # beyond doubt, so that GO asks nothing
    with tempfile.TemporaryDirectory() as scratch:
        stick, state = Path(scratch, "stick"), Path(scratch, "state")
        stick.mkdir()
        for month, its_days in groupby(days, key=lambda day: day[0][:7]):
            (stick / f"Classes {month}.txt").write_text(as_text(its_days))
        yield command_time(f"import, {DAYS:,} days", state, "import", stick)
        yield command_time("import, the same stick again", state, "import", stick, runs=3)
        (stick / "Extra.txt").write_text(as_text([last]))
        yield command_time("import, with one more day on it", state, "import", stick)
        yield command_time("list", state, "list", runs=3)
        yield command_time("list --json, with each one's dates", state, "list", "--json", runs=3)
        yield from at_the_wall(state)
        book, dates = Path(scratch, "Ten years.xlsx"), (day for day, _ in days)
        book.write_bytes(as_workbook(list(zip(dates, short_posts(DAYS), strict=True))))
        yield command_time("import, a short post a day in one workbook", Path(scratch, "other"), "import", book)


def at_the_wall(state):
    with unlit_wall(None) as wall:
        shutil.copytree(state, wall.state)
        wall.start()
        yield Figure("Launch to a lit panel", wall.lit_after, "s", 0.35)
        time.sleep(3)
        yield Figure("CPU while idle", cpu_percents([wall.process.pid], WATCH)[0], "%", 0.1)
        wall.press(PINS.next)
        wall.press(PINS.go)
        delays = wall.delays_to_panel(PINS.next)
        yield Figure("Contact to panel in the list of workouts, median", statistics.median(delays), "ms", 15)
        yield Figure("Peak memory", megabytes(wall.process.pid), "MB", 40)
        wall.close()
        launched = time.monotonic()
        wall.start()
        wall.press(PINS.go)
        yield Figure(
            "Launch to the start of today's class, with GO pressed at once", wait_for(wall.beeps)[0] - launched, "s"
        )
