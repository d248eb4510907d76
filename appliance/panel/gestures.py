"""Turns the closing and opening of the buttons' contacts into taps, holds and repeats.

BACK acts on release, as does a button whose tap would leave the page that its hold is for. The others act on contact.
Only the latest contact can become a hold or repeat, and repeats run out, so a stuck button blocks nothing and soon
costs nothing.
"""

from msgspec import Struct

from appliance.ports.devices import MILLISECOND, SECOND
from appliance.ports.views import Button, Hold
from appliance.session.commands import Order

FIRST_REPEAT = 500 * MILLISECOND
STALL = 50 * MILLISECOND  # a wake-up later than this waits as long again, since the release may be on its way
PROGRESS_STEPS = 16
PROGRESS_SHOWN_FROM = 4  # a tap shows no bar


class Press(Struct, frozen=True):
    order: Order
    mono: int
    repeats: int = 0  # how many times the held button has acted before
    amount: int = 0  # as a Command's

    @property
    def direction(self) -> int:
        return self.order.direction


class Holds(Struct, frozen=True):
    """Held for this long, the button gives another order, dated from its contact."""

    order: Order
    label: str
    length: int
    taps_on_release: bool = False


class Repeats(Struct, frozen=True):
    most: int
    slowest: int
    fastest: int
    first: int = FIRST_REPEAT

    def gap_after(self, repeats: int) -> int:
        return max(self.fastest, self.slowest - repeats * 10 * MILLISECOND)


WhenHeld = Holds | Repeats | None

QUIT = Holds(Order.QUIT, "QUIT", 1500 * MILLISECOND)
END = Holds(Order.END, "END", SECOND)
MENU = Holds(Order.MENU, "MENU", SECOND)
STEADY = Repeats(most=20, slowest=400 * MILLISECOND, fastest=400 * MILLISECOND)
SLOW = Repeats(most=20, slowest=SECOND, fastest=SECOND, first=SECOND)  # each answer has to be read
QUICKENING = Repeats(most=150, slowest=300 * MILLISECOND, fastest=100 * MILLISECOND)


class Gestures:
    def __init__(self) -> None:
        self.down: set[Button] = set()
        self.deadline: int | None = None
        self._tap_on_release: set[Button] = set()
        self._held: Button | None = None
        self._when_held: WhenHeld = None
        self._since = 0
        self._steps = 0  # of the hold's progress, or repeats so far

    def close(self, button: Button, mono: int, when_held: WhenHeld) -> Press | None:
        self.down.add(button)
        self._held, self._when_held, self._since, self._steps = button, when_held, mono, 0
        if isinstance(when_held, Holds):
            self.deadline = mono + when_held.length * PROGRESS_SHOWN_FROM // PROGRESS_STEPS
        else:
            self.deadline = mono + when_held.first if when_held else None
        if button is Button.BACK or (isinstance(when_held, Holds) and when_held.taps_on_release):
            self._tap_on_release.add(button)
            return None
        return Press(Order(button.value), mono)

    def open(self, button: Button, mono: int) -> Press | None:
        self.down.discard(button)
        holds = self._when_held
        if button is self._held:
            if isinstance(holds, Holds) and mono - self._since >= holds.length:
                return self._go_on_holding(holds, mono)  # held long enough, while the daemon stood still
            self.drop()
        if button in self._tap_on_release:
            self._tap_on_release.remove(button)
            return Press(Order(button.value), mono)
        return None

    def drop(self) -> None:
        """The held button does no more until it is pressed again."""
        self._held = self._when_held = self.deadline = None

    def advance(self, mono: int) -> Press | None:
        if self.deadline is None or mono < self.deadline:
            return None
        if mono - self.deadline > STALL:
            self.deadline = mono + STALL
            return None
        assert self._held
        assert self._when_held
        if isinstance(self._when_held, Repeats):
            return self._repeat(self._held, self._when_held, mono)
        return self._go_on_holding(self._when_held, mono)

    @property
    def go_may_be_taken_back(self) -> bool:
        """GO has acted and is still down, so it may yet turn out to be the hold that opens the menu."""
        return self._when_held == MENU

    def progress(self) -> Hold | None:
        if isinstance(self._when_held, Holds) and self._steps:
            return Hold(self._when_held.label, self._steps / PROGRESS_STEPS)
        return None

    def _repeat(self, button: Button, repeats: Repeats, mono: int) -> Press:
        self._steps += 1
        self.deadline = mono + repeats.gap_after(self._steps)
        if self._steps == repeats.most:
            self.drop()
        return Press(Order(button.value), mono, self._steps)

    def _go_on_holding(self, holds: Holds, mono: int) -> Press | None:
        self._steps = (mono - self._since) * PROGRESS_STEPS // holds.length
        if self._steps < PROGRESS_STEPS:
            self.deadline = self._since + holds.length * (self._steps + 1) // PROGRESS_STEPS
            return None
        self._tap_on_release -= {self._held}
        self.drop()
        return Press(holds.order, self._since)
