"""What can be asked of a session, and the log of it that is saved."""

from datetime import datetime
from enum import Enum

from msgspec import Struct, structs

from appliance.settings import WorkoutSettings
from appliance.workout.control import split_control
from appliance.workout.statements import Note, Part, Workout


class Order(Enum):
    GO = "go"
    NEXT = "next"
    BACK = "back"
    PLUS = "plus"
    MINUS = "minus"
    END = "hold next"
    QUIT = "hold back"
    MENU = "hold go"
    ADD_ROUNDS = "add rounds"
    SET_ROUNDS = "set rounds"
    # From the menus.
    SHOW = "show"  # wait before the part `amount`, counted from 0
    CHANGE = "change"  # the part that is about to start becomes `part`
    SET_LIMIT = "set limit"  # the running cap or AMRAP is `amount` milliseconds
    RESTART_INTERVAL = "restart interval"
    RESTART_PART = "restart part"
    MOVE_MARK = "move mark"  # the mark `amount`, counted from 0, goes to the next heat
    PUT_BACK = "put back"  # what BACK has just undone; it rewrites the log, and is not in it
    # GO and NEXT are logged as what they did, so that an undo cannot turn a later start into a pause.
    CHOOSE = "choose"
    START = "start"
    PAUSE = "pause"
    RESUME = "resume"
    HALT = "halt"  # a pause that cannot be taken back: the power was cut

    @property
    def direction(self) -> int:
        """1 for PLUS, -1 for MINUS, and otherwise 0."""
        return {Order.PLUS: 1, Order.MINUS: -1}.get(self, 0)


ROUND_CONTROLS = (Order.ADD_ROUNDS, Order.SET_ROUNDS)


class Command(Struct, frozen=True, array_like=True, omit_defaults=True):
    order: Order
    at: int  # nanoseconds, on the clock that the session is advanced by
    amount: int = 0  # the rounds of a round control, or as the order says
    repeated: bool = False  # a held button's repeat, undone together with the press that began it
    local_time: datetime | None = None  # where it is known; it dates results
    part: Part | None = None


class SavedSession(Struct, frozen=True):
    """All that it takes to rebuild a session. Stored as it stands, so a change needs a migration.

    The first release saved no parts, and only its sessions' text is read again.
    """

    name: str
    source: str
    markdown: bool
    rules: WorkoutSettings
    commands: tuple[Command, ...]
    parts: tuple[Part, ...] = ()  # before any of the commands
    notes: tuple[Note, ...] = ()

    def workout(self) -> Workout:
        if self.parts:
            return Workout(self.name, self.parts, self.source, self.markdown, self.notes)
        from appliance.workout.reading.workout import read_workout

        reading = read_workout(self.source, self.name, self.markdown, 1)
        if not isinstance(reading, Workout):
            raise ValueError(reading.error.text)
        return structs.replace(reading, name=self.name)


TYPED = {
    order.value: order
    for order in (Order.GO, Order.NEXT, Order.BACK, Order.PLUS, Order.MINUS, Order.MENU, Order.END, Order.QUIT)
}


def typed_commands(line: str, at: int) -> tuple[list[Command], str | None]:
    """The commands in a typed line, and a complaint about what was not understood."""
    commands = []
    control, rest = split_control(line)
    while control:
        commands.append(Command(Order.ADD_ROUNDS if control.adds else Order.SET_ROUNDS, at, control.rounds))
        control, rest = split_control(rest)
    words = " ".join(rest.lower().split())
    if words in TYPED:
        commands.append(Command(TYPED[words], at))
    elif words:
        return commands, f"{rest.strip()[:60]!r} changes nothing. Type {', '.join(TYPED)}, [r+2] or [r=5]."
    return commands, None
