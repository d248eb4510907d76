"""What a session tells whoever drives it."""

from msgspec import Struct

from appliance.runtime.events import Announcement, RoundsChanged, RoundsComplete, Sounded, StepBegan

__all__ = ["Event", "HeatEnded", "PartEnded", "RoundsChanged", "RoundsComplete", "RunEnded", "Sounded", "StepBegan"]


class PartEnded(Struct, frozen=True):
    last: bool


class HeatEnded(Struct, frozen=True, tag_field="event", tag="heat"):
    """The countdown to the next heat has begun. A heat that the wall waits after ends as a part does."""

    heat: int


RunEnded = PartEnded | HeatEnded


class Event(Struct, frozen=True):
    at: int
    what: Announcement | RunEnded
