"""The store's tables. They lie in two files, so that an import never holds up a heartbeat."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.json import encode

from appliance.ports.entries import LibraryEntry
from appliance.ports.storage import Change, FiledRun, Revision, Seen, SettingsOffer, Source
from drivers.store.database import Database, Row
from drivers.store.doorbell import Doorbell

log = logging.getLogger(__name__)

T = TypeVar("T")

# A new version is one more entry. Values are JSON, and `place` keeps the order in which rows came.
UNIT_VERSIONS = [
    (
        "CREATE TABLE slots (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
        "CREATE TABLE runs (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, run BLOB NOT NULL)",
    ),
    (),  # only the values grew, but version 1 would replay a newer session wrongly, and must keep out
]
LIBRARY_VERSIONS = [
    (
        "CREATE TABLE workouts"
        " (place INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, listing BLOB NOT NULL, source BLOB NOT NULL)",
        "CREATE TABLE files (fingerprint TEXT PRIMARY KEY)",
        "CREATE TABLE offer (place INTEGER PRIMARY KEY, offer BLOB NOT NULL)",
    ),
    (
        "ALTER TABLE files ADD COLUMN seen BLOB NOT NULL DEFAULT '[]'",
        "CREATE TABLE changes (key TEXT PRIMARY KEY, change BLOB NOT NULL)",
    ),
]


class SqliteStore:
    def __init__(self, folder: Path, *, patience: float = 2, damaged: Callable[[], None] | None = None) -> None:
        """Waits `patience` seconds for a lock. Sets a damaged file aside only if there is a `damaged` to call."""
        self._unit = Database(folder / "unit.db", UNIT_VERSIONS, patience)
        self._library = Database(folder / "library.db", LIBRARY_VERSIONS, patience, vouching="files")
        self._unit.on_damage = self._library.on_damage = damaged
        self._doorbell = Doorbell(folder / "doorbell")

    def slots(self) -> dict[str, bytes]:
        rows = self._unit.read(list, "SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM slots")
        return {name.decode(errors="replace"): value for name, value in rows if name and value}

    def runs(self) -> list[FiledRun]:
        return self._unit.read(partial(_decoded, FiledRun), "SELECT CAST(run AS BLOB) FROM runs ORDER BY place")

    def run(self, run_id: str) -> FiledRun | None:
        query = "SELECT CAST(run AS BLOB) FROM runs WHERE id = ?"
        return next(iter(self._unit.read(partial(_decoded, FiledRun), query, run_id)), None)

    def save(self, slots: Mapping[str, bytes | None], runs: Sequence[FiledRun] = ()) -> None:
        self._unit.write(
            [
                (
                    "INSERT INTO slots VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                    [(name, value) for name, value in slots.items() if value is not None],
                ),
                ("DELETE FROM slots WHERE name = ?", [(name,) for name, value in slots.items() if value is None]),
                (
                    "INSERT INTO runs (id, run) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET run = excluded.run",
                    [(run.id, encode(run)) for run in runs if run.results],
                ),
                ("DELETE FROM runs WHERE id = ?", [(run.id,) for run in runs if not run.results]),
            ]
        )

    def entries(self, keep: Callable[[LibraryEntry], T]) -> list[T]:
        query = "SELECT CAST(listing AS BLOB) FROM workouts ORDER BY place DESC"
        return self._library.read(lambda rows: map(keep, _decoded(LibraryEntry, rows)), query)

    def source(self, key: str) -> Source | None:
        query = "SELECT CAST(source AS BLOB) FROM workouts WHERE key = ?"
        return next(iter(self._library.read(partial(_decoded, Source), query, key)), None)

    def changes(self) -> list[Change]:
        return self._library.read(partial(_decoded, Change), "SELECT CAST(change AS BLOB) FROM changes", since=2)

    def seen(self) -> dict[str, Seen]:
        query = "SELECT CAST('[\"' || fingerprint || '\",' || seen || ']' AS BLOB) FROM files"
        return dict(self._library.read(partial(_decoded, tuple[str, Seen]), query, since=2))

    def offer(self) -> SettingsOffer | None:
        return next(
            iter(self._library.read(partial(_decoded, SettingsOffer), "SELECT CAST(offer AS BLOB) FROM offer")), None
        )

    def revise(self, revision: Revision) -> None:
        added, changes = reversed(revision.workouts.items()), revision.changes.items()
        self._library.write(
            [
                (
                    "REPLACE INTO workouts (key, listing, source) VALUES (?, ?, ?)",
                    [(key, encode(entry), encode(source)) for key, (entry, source) in added],
                ),
                (
                    "UPDATE workouts SET listing = ? WHERE key = ?",
                    [(encode(entry), key) for key, entry in revision.moved.items()],
                ),
                ("DELETE FROM workouts WHERE key = ?", [(key,) for key in revision.removed]),
                ("REPLACE INTO changes VALUES (?, ?)", [(key, encode(change)) for key, change in changes if change]),
                ("DELETE FROM changes WHERE key = ?", [(key,) for key, change in changes if not change]),
                ("REPLACE INTO files VALUES (?, ?)", [(mark, encode(seen)) for mark, seen in revision.seen.items()]),
                ("REPLACE INTO offer VALUES (1, ?)", [(encode(revision.offer),)] if revision.offer else []),
            ]
        )

    def announce(self) -> None:
        self._doorbell.ring()

    def listen(self, changed: Callable[[], None], damaged: Callable[[], None]) -> None:
        self._unit.on_damage = self._library.on_damage = damaged
        self._doorbell.listen(changed)

    def close(self) -> None:
        self._doorbell.close()
        self._unit.close()
        self._library.close()


def _decoded(kind: type[T], rows: Iterator[Row]) -> Iterator[T]:
    decode = msgspec.json.Decoder(kind).decode
    for (value,) in rows:  # SQLite lets the timing loop have the interpreter at each row
        try:
            yield decode(value or b"")
        except ValueError as error:
            log.warning("A stored %s is garbled and is left out: %s", kind.__name__, error)
