"""`import`, `list` and `results`, and the library as the other commands and the daemon open it.

Run as a module, this is the child process that reads a stick for the daemon.
"""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from appliance.cli.common import Refused, printable
from appliance.library.service import LibraryService
from appliance.library.stick.jobs import ChildRunner, StickJob
from appliance.library.workouts.catalog import Catalog
from appliance.messages import Answer
from appliance.ports.devices import TimeSource
from appliance.ports.storage import StoreError
from appliance.workout.statements import Reading
from drivers.store import SqliteStore

if TYPE_CHECKING:
    from appliance.library.stick.importing import JobReport

IMPORT_PATIENCE = 15  # seconds; another import may hold the library


def open_library(state: Path, clock: TimeSource, post: Callable[[Answer], None]) -> LibraryService:
    runner = ChildRunner([sys.executable, "-P", "-m", __name__, str(state.absolute())])
    return LibraryService(SqliteStore(state), runner, clock, post)


def find_workout(state: Path, name: str) -> Reading | None:
    with closing(SqliteStore(state)) as store:
        catalog = Catalog(store)
        catalog.entries()  # `find` takes the day and the track from these
        return catalog.find(name)


def import_folder(args: argparse.Namespace) -> int:
    from drivers.clock import SystemClock

    folder = Path(args.folder)
    if not (os.path.isdir(folder) or os.path.isfile(folder)):  # noqa: PTH112, PTH113 - Path's raise for a name too long
        raise Refused(f"There is no folder or file {folder}.")
    job = StickJob(SystemClock().local_time(), args.again)
    with closing(SqliteStore(args.state, patience=IMPORT_PATIENCE, damaged=_mention_damage)) as store:
        done = _do_job(folder, store, job)
        store.announce()
    for line in done.details:
        print(printable(line), file=sys.stderr)
    print(printable(done.outcome.summary))
    return int(done.failed)


def list_workouts(args: argparse.Namespace) -> int:
    from appliance.cli.listing import json_lines, table_lines
    from drivers.clock import SystemClock

    now = SystemClock().local_time()
    with closing(SqliteStore(args.state, damaged=_mention_damage)) as store:
        catalog = Catalog(store)
        entries = catalog.entries(now)
    if args.json or sys.stdout.isatty():
        lines = (json_lines if args.json else table_lines)(entries, now)
    else:
        lines = (entry.name for entry in entries)
    print("\n".join(map(printable, lines)))
    if catalog.trouble:
        raise Refused(f"The library in {args.state} cannot be read ({catalog.trouble}); those are the bundled ones.")
    return 0


def results(args: argparse.Namespace) -> int:
    from appliance.library.saving.results import finishes_csv, results_csv

    with closing(SqliteStore(args.state, damaged=_mention_damage)) as store:
        try:
            sys.stdout.write((finishes_csv if args.finishes else results_csv)(store.runs()))
        except StoreError as error:
            raise Refused(f"The results in {args.state} cannot be read ({error}).") from None
    return 0


def _mention_damage() -> None:
    print("A damaged file of the store was set aside, and what could be read of it was kept.", file=sys.stderr)


def _do_job(path: Path, store: SqliteStore, job: StickJob) -> "JobReport":
    from appliance.library.stick.importing import do_job
    from drivers.stick.files import FolderStick

    return do_job(FolderStick(path), store, job)


def _run_job(state: str, path: str) -> None:
    job = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=StickJob)
    damage: list[bool] = []
    with closing(SqliteStore(Path(state), patience=IMPORT_PATIENCE, damaged=lambda: damage.append(True))) as store:
        outcome = _do_job(Path(path), store, job).outcome
    with suppress(BrokenPipeError), open(sys.stdout.fileno(), "wb", closefd=False) as daemon:  # it may have died
        daemon.write(msgspec.msgpack.encode(msgspec.structs.replace(outcome, store_damaged=bool(damage))))


if __name__ == "__main__":
    _run_job(*sys.argv[1:])
