"""The log of commands, and the checkpoints from which the latest presses can be undone."""

from msgspec import Struct

from appliance.ports.devices import SECOND
from appliance.session.commands import ROUND_CONTROLS, Command, Order
from appliance.session.progress import Progress

UNDO_WINDOW = 30 * SECOND
NEVER_UNDONE = (Order.START, Order.RESUME, Order.HALT, Order.BACK, Order.SHOW)
NOT_UNDONE_UNDER_WAY = (*NEVER_UNDONE, *ROUND_CONTROLS)  # typed, so no slip of a finger
# The earlier commands that can no longer be undone once this one has come.
MAKES_FINAL = {
    Order.RESUME: (Order.PAUSE,),
    Order.START: (Order.CHOOSE, Order.CHANGE, Order.RESTART_PART, *ROUND_CONTROLS),
    Order.HALT: tuple(Order),
}


class Checkpoint(Struct):
    """The state before one press, or before one run of repeats."""

    order: Order
    index: int  # into the log
    before: Progress
    until: int


class History:
    def __init__(self) -> None:
        self.log: list[Command] = []
        self.checkpoints: list[Checkpoint] = []

    def add(self, command: Command, before: Progress, now: int) -> None:
        order = command.order
        self._prune(order, now)
        if command.repeated and self._latest_press_was(order):
            self.checkpoints[-1].until = command.at + UNDO_WINDOW
        elif order not in (NOT_UNDONE_UNDER_WAY if before.under_way else NEVER_UNDONE):
            self.checkpoints.append(Checkpoint(order, len(self.log), before, command.at + UNDO_WINDOW))
        self.log.append(command)

    def undoable(self, now: int) -> Checkpoint | None:
        return next((point for point in reversed(self.checkpoints) if point.until >= now), None)

    def cut(self, length: int) -> None:
        """Keep only so many commands."""
        del self.log[length:]
        self.checkpoints = [point for point in self.checkpoints if point.index < length]

    def _latest_press_was(self, order: Order) -> bool:
        return bool(self.checkpoints) and self.checkpoints[-1].order is order and self.log[-1].order is order

    def _prune(self, newest: Order, now: int) -> None:
        """Drop the checkpoints that the newest command makes final, and those that have run out."""
        if final := MAKES_FINAL.get(newest):
            self.checkpoints = [point for point in self.checkpoints if point.order not in final]
        while self.checkpoints and self.checkpoints[0].until < now:
            del self.checkpoints[0]
