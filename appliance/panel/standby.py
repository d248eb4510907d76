"""When a TV may let go of its sound device, which costs CPU even in silence."""

from appliance.ports.devices import SECOND
from appliance.settings import Settings

STANDBY_AFTER = 60 * SECOND  # longer than a quit can be undone, which brings a running clock back
SOUND_NOTICE = 3 * SECOND  # a TV may swallow the first second or two after its sound starts


class Standby:
    """Any press ends it, so it is only for a wall whose first cue comes well after GO."""

    def __init__(self) -> None:
        self.on = False
        self.heard_from = 0  # a cue before this monotonic time could be swallowed

    def update(self, settings: Settings, mono: int, *, left_idle: bool) -> None:
        # A lead-in is counted down only if it is over 5 s, so no beep comes sooner than 3 s after GO.
        was_on = self.on
        self.on = left_idle and settings.display.has_tv and settings.workout.lead_in * SECOND >= SOUND_NOTICE
        if was_on and not self.on:
            self.heard_from = mono + SOUND_NOTICE
