"""Where the unit keeps what it must not lose, and the stick that workouts come in on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Protocol, TypeVar

from msgspec import Raw, Struct

from appliance.ports.entries import LibraryEntry
from appliance.ports.views import Result
from appliance.settings import Changes

T = TypeVar("T")


class StoreError(Exception):
    """Nothing was changed. The message is the cause in a few words, for the wall: "card full"."""


class FiledRun(Struct, frozen=True):
    id: str
    workout: str
    started: datetime | None
    results: tuple[Result, ...]
    track: str = ""


class Source(Struct, frozen=True):
    name: str
    text: str
    markdown: bool = False
    first_line: int = 1  # in its file
    layout_notes: tuple[tuple[int | None, str], ...] = ()  # the line and the doubt, about its table or page


class Change(Struct, frozen=True):
    """A workout as the coach left it at the wall."""

    name: str
    summary: str
    described: tuple[str, ...]  # for the report
    parts: Raw  # the statement tree, as JSON


class Seen(Struct, frozen=True, array_like=True, gc=False):
    """What is known of a file, under one of its fingerprints."""

    saved: int | None = None  # when it was last saved, in nanoseconds since 1970; version 1 did not keep that
    problem: str = ""  # why it gave no workout
    refused: bool = False  # and not only passed over
    faults: tuple[tuple[int | None, str], ...] = ()  # the line and the reason, for each workout that could not be read


class SettingsOffer(Struct, frozen=True):
    """Settings that came with an import, for the unit to take up when it is idle."""

    id: str
    changes: Changes


class Revision(Struct, frozen=True):
    """One change to the library."""

    # All but `seen` are by key, which is the same for names that a coach would call the same.
    workouts: dict[str, tuple[LibraryEntry, Source]] = {}  # added or replaced, to be listed first in this order
    moved: dict[str, LibraryEntry] = {}  # these keep their text and their place in the list
    removed: tuple[str, ...] = ()
    changes: dict[str, Change | None] = {}  # None drops one
    seen: dict[str, Seen] = {}  # by fingerprint
    offer: SettingsOffer | None = None  # replaces the one before


class Store(Protocol):
    """Safe from any thread, and beside other processes. Any call may block, or raise StoreError.

    Reading creates nothing. `save` and `revise` are each all or nothing, are on the disk when they return, and never
    wait for each other.
    """

    def slots(self) -> dict[str, bytes]:
        """The unit's own small values, by name."""

    def runs(self) -> list[FiledRun]:
        """Oldest first."""

    def run(self, run_id: str) -> FiledRun | None: ...

    def save(self, slots: Mapping[str, bytes | None], runs: Sequence[FiledRun] = ()) -> None:
        """None empties a slot. A run replaces the one of its id, and one without results is removed."""

    def entries(self, keep: Callable[[LibraryEntry], T]) -> list[T]:
        """What `keep` makes of each, newest first. They come one at a time, so that thousands take no room."""

    def source(self, key: str) -> Source | None: ...

    def changes(self) -> list[Change]: ...

    def seen(self) -> dict[str, Seen]: ...

    def offer(self) -> SettingsOffer | None: ...

    def revise(self, revision: Revision) -> None: ...

    def announce(self) -> None:
        """Tell the process that listens, if there is one, that the library has changed. Never blocks or raises."""

    def listen(self, changed: Callable[[], None], damaged: Callable[[], None]) -> None:
        """Until `close`, call `changed` at each announcement, and `damaged` after a damaged file was set aside.

        Never raises. Call it again after trouble, which may have kept it from hearing announcements.
        """

    def close(self) -> None: ...


class StickError(Exception):
    """One file cannot be read or written. The message is the cause in a few words: "stick is full"."""


class StickGoneError(Exception):
    """It was pulled."""


class FileFacts(Struct, frozen=True, gc=False):
    """What can be known of a file without opening it. The times are nanoseconds since 1970."""

    size: int
    saved: int
    touched: int  # also moves when it is copied or renamed, on a file system that keeps that


class Stick(Protocol):
    """Paths are relative and use "/". Links are never listed or followed. Raises StickError or StickGoneError."""

    @property
    def lone_file(self) -> bool:
        """It is one file, handed over by itself, with nowhere to write."""

    def entries(self, folder: str = "") -> Iterator[tuple[str, bool]]:
        """The name of each file and folder, and whether it is a folder."""

    def facts(self, path: str) -> FileFacts: ...

    def read(self, path: str, most: int) -> bytes:
        """The first `most` bytes."""

    def taken(self, path: str) -> bool:
        """Whether anything, even a link, has this name."""

    def write(self, path: str, data: bytes) -> None:
        """Replace the whole file or leave it as it was, making its folder if need be."""

    def flush(self) -> None:
        """When this returns, the stick may be pulled."""

    def check_present(self) -> None:
        """Raises unless it has been in all along, so that what was listed and read can be trusted."""
