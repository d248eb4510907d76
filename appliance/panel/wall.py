"""What every page shares: the time, the requests to the daemon, and the parts that outlive a page."""

from appliance.messages import Now, Request, Stored
from appliance.panel.clock import SessionClock
from appliance.panel.feedback import Feedback
from appliance.panel.gestures import Gestures
from appliance.panel.memory import PanelMemory
from appliance.panel.settings_in_force import SettingsInForce
from appliance.settings import Settings


class Wall:
    def __init__(self, settings: Settings, stored: Stored, now: Now, clock: SessionClock) -> None:
        self.now, self.clock = now, clock
        self.pressed_at = now.mono
        self.stick_is_in = False
        self.requests: list[Request] = []
        self.in_force = SettingsInForce(settings, self.ask)
        self.memory = PanelMemory(stored.memory, self.ask)
        self.gestures = Gestures()
        self.feedback = Feedback(lambda: self.now.mono, self.in_force, self.gestures)

    @property
    def settings(self) -> Settings:
        return self.in_force.current

    def ask(self, request: Request) -> None:
        self.requests.append(request)

    def pressed(self, mono: int) -> None:
        """What a press does is never hidden behind the answer to an earlier one."""
        self.pressed_at = mono
        self.feedback.clear()

    def untouched_for(self, length: int) -> bool:
        return self.now.mono - self.pressed_at >= length
