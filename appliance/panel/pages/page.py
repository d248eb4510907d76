"""What a page is, and the three plain kinds: a notice, a menu and an editor."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Protocol

from msgspec import Struct

from appliance.panel.gestures import QUICKENING, QUIT, Press, WhenHeld
from appliance.panel.knobs import Knob
from appliance.panel.wall import Wall
from appliance.ports.devices import SECOND
from appliance.ports.views import Button, EditScreen, Field, MenuScreen, NoticeScreen, Screen
from appliance.session.commands import Order

MINUTE = 60 * SECOND
ITEMS_SHOWN = 9


class Move(Enum):
    """The value of a way back is how many pages it closes."""

    BACK = 1
    BACK_TWICE = 2
    HOME = 0  # down to the workout from a page over it, and otherwise to the idle page


class Page:
    """By default BACK goes back, and holding it, or pressing nothing for `patience`, goes home."""

    patience = 15 * MINUTE  # long enough to set a timer, brief the class and then press GO

    def __init__(self, wall: Wall) -> None:
        self.wall = wall
        self.opened = wall.now.mono

    def look(self) -> Screen:
        raise NotImplementedError

    def press(self, press: Press) -> "Destination":
        return {Order.BACK: Move.BACK, Order.QUIT: Move.HOME}.get(press.order)

    def when_held(self, button: Button) -> WhenHeld:
        return QUIT if button is Button.BACK else None

    def advance(self) -> "Destination":
        forgotten = self.wall.untouched_for(self.patience) and self.seconds_left(self.patience) <= 0
        return Move.HOME if forgotten else None

    def next_change(self) -> int | None:
        """When `look` changes by itself. With None the panel ticks once a second."""
        return None

    def dimmed(self) -> bool:
        return False

    def leave(self) -> None:
        """Called however the page is closed."""

    def seconds_left(self, length: int) -> int:
        """Of a span that began when the page opened."""
        return (self.opened + length - self.wall.now.mono + SECOND // 2) // SECOND


Destination = Page | Move | None  # a page opens on top of this one; None stays
Action = Callable[[], Destination]


class Notice(Page):
    """News, which any button puts away, or a question, which only GO says yes to."""

    patience = MINUTE

    def __init__(self, wall: Wall, title: str, *lines: str, yes: Action | None = None) -> None:
        super().__init__(wall)
        self._screen = NoticeScreen(title, (*lines, "GO: yes", "BACK: no") if yes else lines)
        self._yes = yes

    def look(self) -> Screen:
        return self._screen

    def press(self, press: Press) -> Destination:
        if self._yes is None:
            return Move.HOME
        if press.order is Order.GO:
            return self._yes()
        return super().press(press) or Move.BACK


class MenuItem(Struct, frozen=True):
    label: str
    action: Action
    detail: tuple[str, ...] = ()
    flagged: bool = False


class MenuItems(Protocol):
    """Never empty. A list will do; a long one makes its items as they are asked for."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> MenuItem: ...


class RepeatingPage(Page):
    """A page on which PLUS and MINUS repeat, ever faster, when held."""

    def when_held(self, button: Button) -> WhenHeld:
        return QUICKENING if button in (Button.PLUS, Button.MINUS) else super().when_held(button)


class Menu(RepeatingPage):
    """A ring of items: NEXT and PLUS go on, MINUS goes back, GO takes one."""

    def __init__(self, wall: Wall, title: str, items: MenuItems) -> None:
        super().__init__(wall)
        self.title, self.items = title, items
        self.index = 0

    def look(self) -> Screen:
        count = len(self.items)
        index = min(self.index, count - 1)  # the list may have shrunk
        first = max(0, min(index - ITEMS_SHOWN // 2, count - ITEMS_SHOWN))
        labels = tuple(self.items[shown].label for shown in range(first, min(count, first + ITEMS_SHOWN)))
        selected = self.items[index]
        return MenuScreen(self.title, labels, index - first, index + 1, count, selected.detail, selected.flagged)

    def press(self, press: Press) -> Destination:
        count = len(self.items)
        index = min(self.index, count - 1)
        if press.order is Order.GO:
            return self.items[index].action()
        # A held button takes ever longer strides, so that a list of any length is crossed in seconds.
        stride = min(1 + max(0, press.repeats - 20) ** 2 // 20, 1 + count // 60)
        self.index = (index + (1 if press.order is Order.NEXT else press.direction * stride)) % count
        return super().press(press)


class Editor(RepeatingPage):
    """NEXT goes to the next field, PLUS and MINUS change it, GO accepts them all."""

    def __init__(self, wall: Wall, title: str, knobs: Sequence[Knob], values: list[Any]) -> None:
        super().__init__(wall)
        self.title, self.knobs, self.values = title, knobs, values
        self.index = 0

    def accept(self) -> Destination:
        return Move.BACK

    def changed(self) -> None:
        """Called after each turn of a field."""

    def changes_text(self) -> str:
        """The values that differ from their knobs' own: `Cap 8:00, Rounds 4`."""
        pairs = zip(self.knobs, self.values, strict=True)
        return ", ".join(f"{knob.label} {knob.text(value)}" for knob, value in pairs if value != knob.factory)

    def look(self) -> Screen:
        fields = (Field(knob.label, knob.text(value)) for knob, value in zip(self.knobs, self.values, strict=True))
        return EditScreen(self.title, tuple(fields), self.index)

    def press(self, press: Press) -> Destination:
        if press.order is Order.GO:
            return self.accept()
        if press.order is Order.NEXT:
            self.index = (self.index + 1) % len(self.knobs)
        elif press.direction:
            self.values[self.index] = self.knobs[self.index].turned(self.values[self.index], press.direction)
            self.changed()
        return super().press(press)
