"""One instant has one cue."""

from appliance.ports.views import Cue
from appliance.session.events import Event, Sounded

RANK = {cue: rank for rank, cue in enumerate(Cue)}


class CueFilter:
    def __init__(self) -> None:
        self._latest: Event | None = None

    def sift(self, events: list[Event]) -> list[Event]:
        """The events without the cues that are outranked, by one among them or by one that has just been heard."""
        best = {self._latest.at: self._latest} if self._latest else {}
        for event in events:
            if isinstance(event.what, Sounded):
                rival = best.get(event.at, event)
                self._latest = best[event.at] = min(rival, event, key=_rank)
        return [event for event in events if not isinstance(event.what, Sounded) or best[event.at] is event]


def _rank(event: Event) -> tuple[int, bool]:
    assert isinstance(event.what, Sounded)
    return RANK[event.what.cue], not event.what.horn
