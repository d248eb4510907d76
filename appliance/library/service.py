"""Performs the panel's requests off the timing loop, and posts the answers.

Three workers, so that none waits for another: the writer saves the session, settings and results, the librarian
keeps the catalog, and the stick reader waits for a child process.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Self, assert_never

from msgspec import structs

from appliance import messages
from appliance.library.saving import slots
from appliance.library.saving.slots import Offered
from appliance.library.saving.unsaved import Unsaved
from appliance.library.stick.jobs import JobOutcome, Runner, StickJob
from appliance.library.stick.plugged import PluggedSticks
from appliance.library.worker import Worker
from appliance.library.workouts.catalog import Catalog
from appliance.messages import Answer, LibraryRequest, StickNews, Stored
from appliance.ports.devices import StickPlugged, StickPulled, TimeSource
from appliance.ports.storage import FiledRun, Revision, SettingsOffer, Store, StoreError
from appliance.workout.statements import Note, Refusal

log = logging.getLogger(__name__)

RETRY_SECONDS = 10.0
DAMAGE_SHOWN_SECONDS = 120.0
CLOSING_SECONDS = 3.0


class LibraryService:
    """A context manager. Call `wake` once, first; leaving saves what still waits."""

    def __init__(self, store: Store, runner: Runner, clock: TimeSource, post: Callable[[Answer], None]) -> None:
        self._store = store
        self._clock = clock
        self._post = post
        self._unsaved = Unsaved(store)
        self._catalog = Catalog(store)
        self._troubles = Troubles(post)
        self._writer = Worker("writer")
        self._librarian = Worker("librarian")
        self._sticks = PluggedSticks(
            runner, lambda outcome, news: self._librarian.do(partial(self._take_in, outcome, news))
        )
        self.woke_knowing_the_time = clock.local_time() is not None
        self._offered = Offered()
        self._on_offer: SettingsOffer | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._sticks.close(CLOSING_SECONDS)
        self._librarian.finish(CLOSING_SECONDS)
        self._writer.do(self._save)
        self._writer.do(self._store.close)
        self._writer.finish(CLOSING_SECONDS)

    def wake(self) -> Stored:
        self._listen()
        try:
            found = self._store.slots()
        except StoreError:
            found = {}  # the writer is about to say why
        stored = slots.stored_in(found)
        with suppress(StoreError):
            if stored.session and (filed := self._store.run(stored.session.run.id)):
                stored = structs.replace(stored, results=filed.results)
        self._offered = slots.offered_in(found)
        self._unsaved.knows(
            {slots.SESSION: stored.session, slots.MEMORY: stored.memory, slots.OFFERED: self._offered}
            | slots.setting_slots(stored.settings)
        )
        self._writer.do(self._try_saving)
        self._librarian.do(self._refresh)
        return stored

    def submit(self, request: LibraryRequest | StickPlugged | StickPulled) -> None:
        match request:
            case messages.Heartbeat():
                self._note({slots.HEARTBEAT: request})
            case messages.SaveSession():
                self._note({slots.SESSION: request, slots.HEARTBEAT: None})  # never beside an older one's heartbeat
            case messages.ClearSession():
                self._note({slots.SESSION: None, slots.HEARTBEAT: None})
            case messages.SaveResults(run, results):
                self._unsaved.file(FiledRun(run.id, run.workout, run.started, results, run.track))
                self._writer.do(self._save)
            case messages.SaveSettings(changes):
                self._note(slots.setting_slots(changes))
            case messages.Remember(memory):
                self._note({slots.MEMORY: dict(memory)})
            case messages.SettleOffer(kept):
                self._settle(kept)
            case messages.LoadWorkout(name):
                self._librarian.do(partial(self._load, name))
            case messages.RemoveWorkout(name):
                self._revise(partial(self._catalog.remove, name))
            case messages.SaveChanges(name, parts, revision):
                self._revise(partial(self._catalog.change, name, parts, revision))
            case messages.UseThisWeek(name):
                if now := self._clock.local_time():
                    self._revise(partial(self._catalog.use_this_week, name, now.date()))
            case StickPlugged(path):
                self._sticks.plugged(path, StickJob(self._clock.local_time()))
            case StickPulled(path):
                self._sticks.pulled(path)
            case messages.ImportAgain():
                self._sticks.send_to_latest(StickJob(self._clock.local_time(), again=True))
            case messages.WriteStarterFiles(settings):
                self._sticks.send_to_latest(StickJob(starter=settings))
            case _:
                assert_never(request)

    def clock_was_set(self) -> None:
        """What was imported before the unit knew the time is placed now."""
        self._librarian.do(self._refresh)

    def _revise(self, revise: Callable[[], None]) -> None:
        self._librarian.do(revise)
        self._librarian.do(self._refresh)

    def _note(self, values: dict[str, object]) -> None:
        self._unsaved.note(values)
        self._writer.do(self._save)

    def _settle(self, kept: bool) -> None:
        if offer := self._on_offer:
            self._offered = Offered(offer.id, settled=True)
            self._on_offer = None
            self._note({slots.OFFERED: self._offered} | slots.setting_slots(offer.changes if kept else {}))
            self._librarian.do(self._offer_settings)

    def _listen(self) -> None:
        self._store.listen(changed=partial(self._librarian.do, self._refresh), damaged=self._damaged)

    def _damaged(self) -> None:
        self._unsaved.note_all_again()
        self._writer.do(self._save)
        self._librarian.do(self._refresh)
        self._librarian.do(self._show_damage)

    # On the writer.

    def _save(self) -> None:
        if self._unsaved.waiting:
            self._try_saving()

    def _try_saving(self) -> None:
        """With nothing to save this writes nothing, but still finds out whether it could."""
        try:
            self._unsaved.save()
        except StoreError as error:
            self._troubles.set("unit", f"Not saving: {error}")
            self._writer.do_later(self._try_saving, RETRY_SECONDS)
        else:
            if self._troubles.set("unit", None):
                self._librarian.do(self._listen)

    # On the librarian.

    def _take_in(self, outcome: JobOutcome | None, news: StickNews | None) -> None:
        if outcome and outcome.store_damaged:
            self._damaged()
        if outcome and outcome.revised:
            self._refresh(outcome.unsaved)
        if news:
            self._post(news)

    def _refresh(self, revision: Revision | None = None) -> None:
        if revision:
            self._catalog.revise(revision)
        self._catalog.save()
        entries = self._catalog.entries(self._clock.local_time())
        if not self._catalog.trouble:
            self._catalog.save()  # any that have only now been placed
        self._post(messages.CatalogChanged(entries))
        self._offer_settings()
        self._report_catalog()

    def _try_catalog_again(self) -> None:
        self._catalog.save()
        self._offer_settings()
        if self._catalog.trouble:
            self._report_catalog()
        else:
            self._refresh()

    def _load(self, name: str) -> None:
        reading = self._catalog.find(name) or Refusal(name, Note(None, "It is no longer in the library."))
        self._post(messages.WorkoutLoaded(name, reading, self._catalog.changed_parts(name)))
        self._report_catalog()

    def _report_catalog(self) -> None:
        trouble = self._catalog.trouble
        self._troubles.set("library", trouble and f"Not saving: {trouble}")
        if trouble:
            self._librarian.do_later(self._try_catalog_again, RETRY_SECONDS)

    def _offer_settings(self) -> None:
        """One offer at a time, so that it is clear which one a SettleOffer means."""
        offer = None if self._on_offer else self._catalog.offer()
        if offer and self._offered.leaves_open(offer):
            self._offered = Offered(offer.id, self._offered.tries + 1 if self._offered.id == offer.id else 1)
            self._on_offer = offer
            self._note({slots.OFFERED: self._offered})
            self._writer.do(partial(self._post, messages.SettingsOffered(offer.changes)))  # once the try is counted

    def _show_damage(self) -> None:
        self._troubles.set("damage", "Damaged store set aside")
        self._librarian.do_later(self._forget_damage, DAMAGE_SHOWN_SECONDS)

    def _forget_damage(self) -> None:
        self._troubles.set("damage", None)


class Troubles:
    """The wall has room for one trouble, and hears only of changes."""

    def __init__(self, post: Callable[[Answer], None]) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._standing: dict[str, str | None] = dict.fromkeys(("unit", "library", "damage"))  # gravest first
        self._shown: str | None = None

    def set(self, about: str, text: str | None) -> bool:
        """Whether that is news."""
        with self._lock:
            if self._standing[about] == text:
                return False
            self._standing[about] = text
            gravest = next(filter(None, self._standing.values()), None)
            if gravest != self._shown:
                self._shown = gravest
                log.warning("%s", gravest or "The store is in order again")
                self._post(messages.StoreTrouble(gravest))
            return True
