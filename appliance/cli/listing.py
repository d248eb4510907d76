"""The library as `gymwall list` shows it: each workout with its dates, and why it is on today."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime

import msgspec

from appliance.calendar import Calendar, Reason
from appliance.calendar.words import dates_text
from appliance.ports.entries import LibraryEntry

WIDEST_NAME = 40


def json_lines(entries: Sequence[LibraryEntry], now: datetime | None) -> Iterator[str]:
    calendar = Calendar(entries)
    today = _today(calendar, now)
    for entry in entries:
        day = entry.day and {field: getattr(entry.day, field) for field in ("year", "month", "day", "weekday")}
        told = {
            "name": entry.name,
            "summary": entry.summary,
            "flagged": entry.to_check,
            "day": day,
            "imported": entry.imported,
            "bundled": entry.bundled,
            "file": entry.file or None,
            "track": entry.track or None,
            "dates": calendar.dates_of(entry),
            "weekly": calendar.stands(entry),
            "today": today.get(entry.name),
        }
        yield json.dumps(msgspec.to_builtins(told))


def table_lines(entries: Sequence[LibraryEntry], now: datetime | None) -> Iterator[str]:
    calendar = Calendar(entries)
    today = _today(calendar, now)
    width = min(WIDEST_NAME, max(len(entry.name) for entry in entries))
    for entry in entries:
        why = f"  <- today ({today[entry.name].value})" if entry.name in today else ""
        yield f"{entry.name:{width}}  {dates_text(calendar, [entry])}{why}".rstrip()


def _today(calendar: Calendar, now: datetime | None) -> dict[str, Reason]:
    return {each.entry.name: each.reason for each in calendar.on(now.date())} if now else {}
