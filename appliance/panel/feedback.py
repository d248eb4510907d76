"""What the wall says on top of its page: a toast (a short answer to a press), a cue's flash, and beeps."""

from collections.abc import Callable

from appliance.panel.beeper import BOTH, BUZZER, RHYTHMS, Beeper, Rhythm
from appliance.panel.gestures import Gestures
from appliance.panel.settings_in_force import SettingsInForce
from appliance.ports.devices import MILLISECOND, Sound
from appliance.ports.views import Cue
from appliance.session.events import Sounded

# Each ends at the first tick after this long, so that it needs no wake-up of its own.
TOAST_SHOWN = 1500 * MILLISECOND
LETTER_SHOWN = 250 * MILLISECOND  # a long toast has pages to turn
CUE_SHOWN = 500 * MILLISECOND
WHILE_GO_IS_DOWN: Rhythm = (200,)  # outlasts a tap, so that it runs into the cue's own beep


class Feedback:
    def __init__(self, mono: Callable[[], int], settings: SettingsInForce, gestures: Gestures) -> None:
        self._mono, self._settings, self._gestures = mono, settings, gestures
        self.beeper = Beeper()
        self.toast: str | None = None
        self.cue: Cue | None = None
        self._toast_until = self._cue_until = 0
        self._kept_back: Sounded | None = None

    def tell(self, text: str) -> None:
        self.toast, self._toast_until = text, self._mono() + max(TOAST_SHOWN, len(text) * LETTER_SHOWN)

    def signal(self, cue: Cue, *, horn: bool) -> None:
        """Until GO is known to be a tap, there is only a short beep: reaching for the menu must not start a class."""
        mode = self._settings.current.panel.sound
        if self._gestures.go_may_be_taken_back:
            self._kept_back = Sounded(cue, horn)
            rhythm, sound = WHILE_GO_IS_DOWN, BUZZER
        else:
            self._kept_back, self.cue, self._cue_until = None, cue, self._mono() + CUE_SHOWN
            rhythm, sound = RHYTHMS[cue], BOTH if horn and mode == "horn" else BUZZER
        if mode != "off":
            self.beep(rhythm, sound)

    def beep(self, rhythm: Rhythm, sound: Sound) -> None:
        self.beeper.play(rhythm, sound, self._mono())

    def go_was_held(self) -> None:
        self._kept_back = None

    def advance(self) -> None:
        if self._kept_back and not self._gestures.go_may_be_taken_back:
            self.signal(self._kept_back.cue, horn=self._kept_back.horn)
        self.beeper.advance(self._mono())

    def tick(self) -> None:
        if self._mono() >= self._toast_until:
            self.toast = None
        if self._mono() >= self._cue_until:
            self.cue = None

    def clear(self) -> None:
        self.toast = self.cue = None
