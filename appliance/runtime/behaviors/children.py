"""Sequencing children: which one is due, and when it is compiled and pushed."""

from enum import Enum

from appliance.runtime.actions import Actions, Behavior, CompileAndPush, CutChildren
from appliance.runtime.events import BlockEvent, PassEnded, Restart, TimerComplete
from appliance.runtime.memory import Completion, Cursor, Memory, RoundState, TimerState
from appliance.workout.rests import last_work_index
from appliance.workout.statements import Statement, Step


class ChildAdvancement(Behavior, frozen=True):
    """In: a finished child, PassEnded, Restart and, if the children rotate, RoundState. Out: Cursor."""

    children: tuple[Statement, ...]
    rotates: bool = False

    def on_push(self, memory: Memory, now: int) -> Actions:
        memory.put(Cursor(0, last_work_index(self.children), now))
        return ()

    def on_next(self, memory: Memory, now: int) -> Actions:
        cursor = memory[Cursor]
        finished = self.children[cursor.index]
        work_began = now if isinstance(finished, Step) and finished.rest else cursor.work_began
        pass_done = self.rotates or cursor.index == len(self.children) - 1
        index = cursor.index if pass_done else cursor.index + 1
        memory.put(Cursor(index, cursor.last_work, work_began, pass_done))
        return ()

    def on_event(self, event: BlockEvent, memory: Memory, now: int) -> Actions:
        if isinstance(event, PassEnded | Restart):
            first = memory[RoundState].completed % len(self.children) if self.rotates else 0
            memory.put(Cursor(first, memory[Cursor].last_work, now))
        return ()


class Mode(Enum):
    ROUNDS = "rounds"  # loops while rounds remain
    TIMED_ROUNDS = "timed-rounds"  # loops while rounds remain and the timer runs
    INTERVALS = "intervals"  # loops only when the timer has begun a new interval


class LoopCoordinator(Behavior, frozen=True):
    """In: Cursor, Completion, PassEnded, Restart and, in the timed modes, TimerState. Out: CompileAndPush.

    A child is compiled only when it is due. Rounds remain for as long as the latch is open.
    """

    children: tuple[Statement, ...]
    mode: Mode

    def on_push(self, memory: Memory, now: int) -> Actions:
        return self._push_due_child(memory, now)

    def on_next(self, memory: Memory, now: int) -> Actions:
        return self._push_due_child(memory, now)

    def on_event(self, event: BlockEvent, memory: Memory, now: int) -> Actions:
        if not isinstance(event, PassEnded | Restart):
            return ()
        waits_for_interval = self.mode is Mode.INTERVALS and memory[TimerState].started != now
        return () if waits_for_interval else self._push_due_child(memory, now)

    def _push_due_child(self, memory: Memory, now: int) -> Actions:
        if not self.children or memory.get(Completion) is not None:
            return ()
        time_is_out = self.mode is Mode.TIMED_ROUNDS and memory[TimerState].expired(now)
        cursor = memory[Cursor]
        return () if cursor.pass_done or time_is_out else [CompileAndPush(self.children[cursor.index])]


class IntervalGate(Behavior, frozen=True):
    """In: TimerComplete, Restart. Out: CutChildren, since work does not run over the boundary."""

    def on_event(self, event: BlockEvent, memory: Memory, now: int) -> Actions:
        return [CutChildren()] if isinstance(event, TimerComplete | Restart) else ()
