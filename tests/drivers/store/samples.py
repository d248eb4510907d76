from datetime import datetime

from appliance.ports.entries import LibraryEntry
from appliance.ports.storage import FiledRun, Revision, Source
from appliance.ports.views import Outcome, Result


def stored_workout(name, text="7:00 Row"):
    return {name.lower(): (LibraryEntry(name, text, file=f"{name}.txt"), Source(name, text))}


def revision_of(*names):
    return Revision({key: workout for name in names for key, workout in stored_workout(name).items()})


def filed_run(run_id, milliseconds=61_000):
    return FiledRun(run_id, "Row", datetime(2027, 3, 1, 6, 30), (Result("", Outcome.COMPLETED, milliseconds),))


def names_in(store):
    return store.entries(lambda entry: entry.name)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
