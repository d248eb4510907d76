"""What the panel asks for, and what the library answers. The daemon carries both; neither imports the other."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from appliance.ports.entries import LibraryEntry
from appliance.ports.views import Result
from appliance.session.commands import SavedSession
from appliance.settings import Changes, Settings
from appliance.workout.statements import Part, Reading


class Now(Struct, frozen=True):
    mono: int
    local_time: datetime | None  # None unless it can be trusted


class Run(Struct, frozen=True):
    """One session, as its results are filed."""

    id: str  # unique to it
    workout: str
    started: datetime | None
    track: str = ""
    revision: int | None = None  # as Workout.revision


class SaveSession(Struct, frozen=True):
    """After each press that changes the session."""

    run: Run
    session: SavedSession
    boot_id: str


class Heartbeat(Struct, frozen=True):
    """How far the session has got: after each SaveSession, and every few seconds while a clock runs."""

    at: int  # on the session's clock
    local_time: datetime | None


class ClearSession(Struct, frozen=True):
    """There is nothing left to recover."""


class SaveResults(Struct, frozen=True):
    """Replaces the run's results, so an undone finish leaves none."""

    run: Run
    results: tuple[Result, ...]


class SaveSettings(Struct, frozen=True):
    """On top of those stored."""

    changes: Changes


class SettleOffer(Struct, frozen=True):
    """The offered settings were kept, and are now stored, or were taken back. They are not offered again."""

    kept: bool


class Remember(Struct, frozen=True):
    """The panel's own JSON-like memory, whole: the last workout, the quick-set values."""

    memory: dict[str, Any]


class LoadWorkout(Struct, frozen=True):
    name: str


class RemoveWorkout(Struct, frozen=True):
    name: str


class SaveChanges(Struct, frozen=True):
    """A workout's parts as the coach left them at the wall. With none, it runs as it was read again."""

    name: str
    parts: tuple[Part, ...]
    revision: int = 0  # of the text that was changed; they are not kept for a text that has been saved since


class UseThisWeek(Struct, frozen=True):
    """Move this workout's week to the present one, and the other weeks of its program with it."""

    name: str


class ImportAgain(Struct, frozen=True):
    """Read the stick that is in, also the files whose content was imported before."""


class WriteStarterFiles(Struct, frozen=True):
    settings: Settings


LibraryRequest = (
    SaveSession
    | Heartbeat
    | ClearSession
    | SaveResults
    | SaveChanges
    | SaveSettings
    | SettleOffer
    | Remember
    | LoadWorkout
    | RemoveWorkout
    | UseThisWeek
    | ImportAgain
    | WriteStarterFiles
)


class UseSettings(Struct, frozen=True):
    """Reopen the devices with these, without storing them. DevicesFailed comes back if the old ones had to stay."""

    settings: Settings


class SetTime(Struct, frozen=True):
    local_time: datetime


class PowerOff(Struct, frozen=True):
    pass


class Say(Struct, frozen=True):
    """An answer to a typed line: on standard output, or a complaint on standard error."""

    text: str
    complaint: bool = False


Request = LibraryRequest | UseSettings | SetTime | PowerOff | Say


class Stored(Struct, frozen=True):
    """What the unit wakes up with. The catalog follows as a CatalogChanged."""

    settings: Changes = {}
    memory: dict[str, Any] = {}
    session: SaveSession | None = None
    heartbeat: Heartbeat | None = None
    results: tuple[Result, ...] = ()  # those already filed for the session


class CatalogChanged(Struct, frozen=True):
    entries: tuple[LibraryEntry, ...]  # newest first, the bundled ones last


class WorkoutLoaded(Struct, frozen=True):
    name: str
    reading: Reading
    changed: tuple[Part, ...] = ()  # from the latest SaveChanges, unless its file was saved anew since


class SettingsOffered(Struct, frozen=True):
    """From a stick or `gymwall import`; offered again after a restart until it is settled."""

    changes: Changes


class StickNews(Struct, frozen=True):
    title: str  # "Reading stick", "12 new, 1 to check"
    lines: tuple[str, ...] = ()  # "Safe to pull"
    busy: bool = False
    present: bool = True
    offers_starter_files: bool = False


class StoreTrouble(Struct, frozen=True):
    text: str | None  # None once it is over


class DevicesFailed(Struct, frozen=True):
    text: str


class HostFailed(Struct, frozen=True):
    """SetTime or PowerOff did not work."""

    text: str


Answer = CatalogChanged | WorkoutLoaded | SettingsOffered | StickNews | StoreTrouble | DevicesFailed | HostFailed
