"""The other commands, from launch to exit."""

import tempfile
from contextlib import closing
from pathlib import Path

from appliance.ports.storage import FiledRun
from appliance.ports.views import Outcome, Result
from drivers.store import SqliteStore
from tests.benchmarks.figures import command_time
from tests.benchmarks.posts import short_posts, stick_of

RESULT = Result("Metcon", Outcome.COMPLETED, 612_345, 5, splits=(122_469,) * 5, marks=(500_000, 612_345))


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        yield command_time("simulate, a Tabata", scratch, "simulate", "Tabata", runs=3)
        yield command_time("simulate, an EMOM of 24 hours", scratch, "simulate", ":60 EMOM 5 Dips", "--json", runs=3)
        for count in (10, 500, 5000):
            stick, state = (
                stick_of(Path(scratch, f"stick {count}"), short_posts(count)),
                Path(scratch, f"state {count}"),
            )
            yield command_time(f"import, {count:,} short posts", state, "import", stick)
            yield command_time("import, the same stick again", state, "import", stick, runs=3)
            yield command_time(f"list, {count:,} workouts", state, "list", runs=3)
            with closing(SqliteStore(state)) as store:
                store.save({}, [FiledRun(str(number), "Class", None, (RESULT,)) for number in range(count)])
            yield command_time(f"results, {count:,} runs", state, "results", runs=3, lines=count + 1)
