"""What counts as a round. A block has exactly one counter."""

from msgspec import structs

from appliance.runtime.actions import Actions, Behavior, Signal
from appliance.runtime.events import BlockEvent, Next, PassEnded, SetTotalRounds, TimerComplete
from appliance.runtime.memory import Cursor, Memory, RoundState, TargetReps
from appliance.workout.statements import Repeat


class RoundCounter(Behavior, frozen=True):
    """In: SetTotalRounds. Out: RoundState, PassEnded."""

    total: int | None

    def on_push(self, memory: Memory, now: int) -> Actions:
        memory.put(RoundState(1, self.total, began=now))
        return ()

    def on_event(self, event: BlockEvent, memory: Memory, now: int) -> Actions:
        if isinstance(event, SetTotalRounds):
            memory.put(structs.replace(memory[RoundState], total=event.total, changed=True))
        return ()

    def _count(self, memory: Memory, now: int) -> Actions:
        state = memory[RoundState]
        following = state.current if state.is_last else state.current + 1
        memory.put(RoundState(following, state.total, completed=state.current, began=now, changed=state.changed))
        return [Signal(PassEnded(now - state.began))]


class RoundPerLoop(RoundCounter, frozen=True):
    """Counts when the children wrap. In: Cursor."""

    def on_next(self, memory: Memory, now: int) -> Actions:
        return self._count(memory, now) if memory[Cursor].pass_done else ()


class RoundPerBlock(RoundCounter, frozen=True):
    """Counts a cycle of the block itself. In: TimerComplete for an interval, Next for a tally."""

    cycle: type[TimerComplete] | type[Next]

    def on_event(self, event: BlockEvent, memory: Memory, now: int) -> Actions:
        return self._count(memory, now) if isinstance(event, self.cycle) else super().on_event(event, memory, now)


class RepScheme(Behavior, frozen=True):
    """In: RoundState, PassEnded. Out: TargetReps, which children inherit."""

    repeat: Repeat

    def on_push(self, memory: Memory, now: int) -> Actions:
        memory.put(TargetReps(self.repeat.reps_in(memory[RoundState].current)))
        return ()

    def on_event(self, event: BlockEvent, memory: Memory, now: int) -> Actions:
        return self.on_push(memory, now) if isinstance(event, PassEnded) else ()
