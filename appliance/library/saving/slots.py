"""What the store's slots hold: the session, its heartbeat, the panel's memory, and a slot for each setting."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from appliance.messages import Heartbeat, SaveSession, Stored
from appliance.ports.storage import SettingsOffer
from appliance.settings import Changes, Settings, SettingsError, apply, combine

log = logging.getLogger(__name__)

SESSION = "session"
HEARTBEAT = "heartbeat"
MEMORY = "memory"
OFFERED = "offered"
SETTING = "setting."

MOST_TRIES = 3


class Offered(Struct, frozen=True):
    """How far the latest offer of settings has got."""

    id: str = ""
    tries: int = 0
    settled: bool = False

    def leaves_open(self, offer: SettingsOffer) -> bool:
        """One that was never settled may be what stopped the unit each time, so it gets only a few tries."""
        return offer.id != self.id or not (self.settled or self.tries >= MOST_TRIES)


def stored_in(slots: Mapping[str, bytes]) -> Stored:
    return Stored(
        settings=settings_in(slots),
        memory=_value(slots, MEMORY, dict[str, Any]) or {},
        session=_value(slots, SESSION, SaveSession),
        heartbeat=_value(slots, HEARTBEAT, Heartbeat),
    )


def offered_in(slots: Mapping[str, bytes]) -> Offered:
    return _value(slots, OFFERED, Offered) or Offered()


def open_changes(offer: SettingsOffer | None, slots: Mapping[str, bytes]) -> Changes:
    return offer.changes if offer and offered_in(slots).leaves_open(offer) else {}


def setting_slots(changes: Changes) -> dict[str, object]:
    return {f"{SETTING}{section}.{key}": value for section in changes for key, value in changes[section].items()}


def settings_in(slots: Mapping[str, bytes]) -> Changes:
    """Without any that no longer apply, so that what is stored can never keep the unit from starting."""
    stored: Changes = {}
    for name in slots:
        if name.startswith(SETTING):
            section, _, key = name.removeprefix(SETTING).partition(".")
            stored.setdefault(section, {})[key] = _value(slots, name, Any)
    usable: Changes = {}
    for section, values in stored.items():
        with suppress(SettingsError):  # pins that were swapped only make sense together
            apply(Settings(), {section: values})
            usable[section] = values
            continue
        for key, value in values.items():
            more = combine(usable, {section: {key: value}})
            try:
                apply(Settings(), more)
                usable = more
            except SettingsError as error:
                log.warning("A stored setting is left out. %s", error)
    return usable


def _value(slots: Mapping[str, bytes], name: str, kind: Any) -> Any:
    try:
        return msgspec.json.decode(slots[name], type=kind) if name in slots else None
    except ValueError as error:
        log.warning("The stored %s is garbled and is left out: %s", name, error)
        return None
