"""Reads a stick's settings files into one offer."""

import os
from collections.abc import Mapping
from contextlib import suppress

from appliance.library.saving import slots
from appliance.library.stick import fingerprints
from appliance.library.stick.fates import Fate, SettingsItem, unreadable
from appliance.library.stick.finding import SETTINGS_NAMES
from appliance.library.stick.fingerprints import SeenFiles
from appliance.library.workouts.names import plain
from appliance.ports.storage import FileFacts, Seen, SettingsOffer, Stick, StickError
from appliance.settings import Changes, Settings, SettingsError, apply, combine
from appliance.workout.files import read_settings
from appliance.workout.statements import MOST_BYTES


class SettingsFiles:
    def __init__(
        self, stick: Stick, seen: SeenFiles, stored: Mapping[str, bytes], offer: SettingsOffer | None, *, again: bool
    ) -> None:
        """`offer` is the one before, which the unit may not have taken up yet."""
        self._stick, self._seen, self._again = stick, seen, again
        self._waiting = slots.open_changes(offer, stored)
        self.settings = apply(Settings(), slots.settings_in(stored))  # as they will be
        with suppress(SettingsError):
            self.settings = apply(self.settings, self._waiting)
        self.offer: SettingsOffer | None = None

    def take(self, path: str) -> SettingsItem:
        file = plain(path)
        try:
            facts = self._stick.facts(path)
            if (seen := self._seen.get(unopened := fingerprints.of_facts(file, facts))) and not self._again:
                return SettingsItem(file, Fate.REFUSED if seen.refused else Fate.SKIPPED, problem=seen.problem or None)
            data = self._stick.read(path, MOST_BYTES + 1)
            if self._seen.is_old(opened := fingerprints.of_file(SETTINGS_NAMES[0], data), facts) and not self._again:
                self._seen.add(facts, unopened, opened)
                return SettingsItem(file, Fate.SKIPPED)
            changes = self._read(data, unopened, facts)
            before, self.settings = self.settings, apply(self.settings, changes)
        except StickError as error:
            return SettingsItem(file, Fate.REFUSED, problem=unreadable(error))
        except SettingsError as error:
            return SettingsItem(file, Fate.REFUSED, problem=str(error))
        self._seen.add(facts, unopened, opened)
        if self.settings == before:
            return SettingsItem(file, Fate.UNCHANGED)
        self._waiting = combine(self._waiting, changes)
        self.offer = SettingsOffer(os.urandom(8).hex(), self._waiting)
        return SettingsItem(file, Fate.NEW, changes)

    def _read(self, data: bytes, fingerprint: str, facts: FileFacts) -> Changes:
        """Its fault is remembered, since a file that is over a limit takes seconds to refuse."""
        try:
            return read_settings(data)
        except SettingsError as error:
            self._seen.new[fingerprint] = Seen(facts.saved, str(error), refused=True)
            raise
