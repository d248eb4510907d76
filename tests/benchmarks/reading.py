"""The reader: one text in this process, and `gymwall check` on folders and on large files."""

import statistics
import tempfile
from pathlib import Path

from appliance.workout.reader import read_text
from tests.benchmarks.figures import Figure, command_time, milliseconds
from tests.benchmarks.posts import short_posts, stick_of, whole_classes

COUNT = 500


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        file, state = Path(scratch, "workout.txt"), Path(scratch, "state")

        def check(name, text, **options):
            file.write_text(text)
            return command_time(f"check, {name}", state, "check", file, **options)

        for name, texts in (("short posts", short_posts(COUNT, 2)), ("whole classes", whole_classes(COUNT, 2))):
            times = [milliseconds(read_text, text, "Bench") for text in texts]
            slow = f"p99 {statistics.quantiles(times, n=100)[-1]:.3g} ms"
            yield Figure(f"Reading one of {COUNT} {name}, median", statistics.median(times), "ms", 3, slow)
            folder = stick_of(Path(scratch, name), texts)
            yield command_time(f"check, a folder of {COUNT} {name}", state, "check", folder, "--json", lines=COUNT)
        classes = "\n".join(whole_classes(3000))
        yield check("one short post", short_posts(1)[0], runs=5)
        yield check("one whole class", whole_classes(1)[0], runs=5)
        yield check("100 kB of classes", classes[:100_000])
        yield check("1 MB of classes", classes[:999_000], target=15)
        yield check("one line of 1 MB", "(5 x 3:00 row " * 71_000, target=15)
        yield check("refusing 50 MB", "10 Dips\n" * 6_250_000, runs=3, refused=True)
