"""Carrying on after the finish: the change is made as if it had come an instant before the end."""

from enum import Enum

from msgspec import Struct

from appliance.runtime.adjust import Adjustment, nudges, round_controls, skip_fresh_rest
from appliance.runtime.events import RoundsChanged
from appliance.runtime.runtime import Runtime
from appliance.session.commands import Command, Order


class Cause(Enum):
    CLOCK = "clock"
    NEXT = "next"
    FORCE = "force"


class Ending(Struct, frozen=True):
    before: Runtime  # as it stood before whatever ended it; never changed
    cause: Cause
    part_time: int
    session_time: int


class CarriedOn(Struct, frozen=True):
    runtime: Runtime
    answer: str
    new_rounds: tuple[RoundsChanged, ...]


def carry_on(ending: Ending, command: Command) -> CarriedOn | None:
    """By the first meaning of the command that gives the part more to do."""
    for adjustment in _ways_on(command, ending.before):
        runtime = ending.before.copy()
        runtime.wait_until(ending.part_time)
        answer = adjustment(runtime)
        if answer is None:
            continue
        if ending.cause is Cause.CLOCK:
            runtime.tick(ending.part_time)
        elif ending.cause is Cause.NEXT:
            runtime.press_next()
        # The athletes have rested since the finish, so the added round begins at once.
        while not _new_rounds(runtime) and skip_fresh_rest(runtime):
            pass
        if not runtime.finished:
            return CarriedOn(runtime, answer, _new_rounds(runtime))
    return None


def meanings(command: Command, runtime: Runtime) -> list[Adjustment]:
    """Of PLUS, MINUS or a round control, the likeliest first. Only after the finish is any but the first tried."""
    if command.order.direction:
        return nudges(runtime, command.order.direction)
    return round_controls(runtime, command.amount, adds=command.order is Order.ADD_ROUNDS)


def _ways_on(command: Command, ended: Runtime) -> list[Adjustment]:
    rounds = 1 if command.order is Order.PLUS else command.amount
    if command.order is Order.MINUS or not rounds:
        return []
    # An endless block that the coach has ended has no total to add to.
    return meanings(command, ended) + round_controls(ended, rounds, adds=False)


def _new_rounds(runtime: Runtime) -> tuple[RoundsChanged, ...]:
    return tuple(news for news in runtime.announcements if isinstance(news, RoundsChanged))
