"""The stack, and the one place where actions are performed.

The rules:
- Time moves only through `tick`, to a deadline, or `wait_until`, to a moment before the next one.
- A tick goes to outer blocks before inner ones.
- A pop cuts the blocks above it, then tells the parent that a child has finished.
- A group whose children all take no time waits for NEXT, as a group with none does, so nothing loops for ever.
- All state is in the blocks' memory and in `tracked`, so `copy` is a checkpoint.
"""

from collections import defaultdict
from typing import assert_never

from appliance.runtime import actions
from appliance.runtime.actions import Action, Actions
from appliance.runtime.block import Block
from appliance.runtime.context import Context, context_of
from appliance.runtime.events import (
    Announcement,
    BlockEvent,
    ForceCompletion,
    Next,
    PopReason,
    Sounded,
    StepBegan,
    Tick,
)
from appliance.runtime.jit import compile_statement
from appliance.runtime.layers import MovementLayer
from appliance.runtime.memory import TimerState
from appliance.runtime.tracker import Tracked, oldest_first
from appliance.workout.describe import step_text
from appliance.workout.length import Lengths
from appliance.workout.statements import Group, Statement, Step


class Runtime:
    __slots__ = ("announcements", "keep_final_rest", "lengths", "now", "pressed_at", "stack", "tracked")

    def __init__(self, root: Block, keep_final_rest: bool = False) -> None:
        self.keep_final_rest = keep_final_rest
        self.lengths = Lengths()
        self.now = 0
        self.stack = [root]
        self.tracked: Tracked = None
        self.pressed_at: int | None = None  # the latest NEXT that did something
        self.announcements: list[Announcement] = []
        self._perform(root, root.on_push(0))

    def copy(self) -> "Runtime":
        twin = Runtime.__new__(Runtime)
        twin.keep_final_rest, twin.lengths, twin.now = self.keep_final_rest, self.lengths, self.now
        twin.tracked, twin.pressed_at = self.tracked, self.pressed_at
        twin.stack = [block.copy() for block in self.stack]
        twin.announcements = []
        return twin

    def next_deadline(self) -> int | None:
        now = self.now
        wake_ups = [behavior.wake_up(block.memory, now) for block in self.stack for behavior in block.wakers]
        return min((time for time in wake_ups if time is not None), default=None)

    def wait_until(self, now: int) -> None:
        self.now = now

    @property
    def finished(self) -> bool:
        return not self.stack

    def tick(self, now: int) -> bool:
        """Whether it moved on from the step, or the interval's remainder, that was on top."""
        self.now, blocks = now, tuple(self.stack)
        for block in blocks:
            if not block.disposed:
                self.signal(block, Tick())
        return self.finished or self.stack[-1] is not blocks[-1]

    def end(self, reason: PopReason) -> None:
        """The whole part, at once."""
        self.signal(self.stack[0], ForceCompletion(reason))

    def press_next(self) -> bool:
        """Whether it did anything."""
        acted = not self.finished and self.signal(self.stack[-1], Next())
        if acted:
            self.pressed_at = self.now
        return acted

    def signal(self, block: Block, event: BlockEvent) -> bool:
        reactions = block.on_event(event, self.now)
        self._perform(block, reactions)
        return bool(reactions)

    def take_announcements(self) -> list[Announcement]:
        taken, self.announcements = self.announcements, []
        return taken

    def context(self, depth: int | None = None) -> Context:
        """As given by the lowest `depth` blocks, or by all."""
        return context_of(self.stack[:depth], self.keep_final_rest, self.lengths)

    @property
    def statement(self) -> Statement:
        """The innermost one that is running."""
        return self.stack[-1].statement

    @property
    def movement(self) -> MovementLayer | None:
        """None in an interval's remainder, and after the finish."""
        return None if self.finished else self.stack[-1].shown.get(MovementLayer)

    def current_step(self) -> StepBegan | None:
        movement = self.movement
        if movement is None:
            return None
        step, context = movement.step, self.context()
        return StepBegan(step.label, step.reps, context.round, context.rounds, step.rest, step_text(step))

    def _perform(self, block: Block, first: Actions) -> None:
        # A list, not recursion: a long run of skipped rests must not exhaust Python's stack.
        pending = [(block, iter(first))]
        children_tried: dict[Block, int] = defaultdict(int)
        while pending:
            block, remaining = pending[-1]
            for action in remaining:
                if not block.disposed and (sequel := self._do(block, action, children_tried)):
                    pending.append((sequel[0], iter(sequel[1])))
                    break
            else:
                pending.pop()

    def _do(self, block: Block, action: Action, children_tried: dict[Block, int]) -> tuple[Block, Actions] | None:
        """Returns what follows from the action, and for which block."""
        # Not `match`: its class patterns are slow, and a recovery comes through here for every press.
        if isinstance(action, actions.Show):
            block.shown.put(action.layer)
        elif isinstance(action, actions.CompileAndPush):
            children_tried[block] += 1
            due = _unless_looping(action.statement, block.statement, children_tried[block])
            child = compile_statement(due, self.context(), self.now)
            if child is None:
                return block, block.on_next(self.now)
            self.stack.append(child)
            return child, child.on_push(self.now)
        elif isinstance(action, actions.Pop):
            if action.reason is PopReason.TIME_OUT:
                self._count_rounds_that_tie(block)
            self._cut_above(block)
            self._pop(action.reason)
            if self.stack:
                return self.stack[-1], self.stack[-1].on_next(self.now)
        elif isinstance(action, actions.Track):
            self.tracked = (action, self.tracked)
        elif isinstance(action, actions.AnnounceStep):
            if step := self.current_step():
                self.announcements.append(step)
        elif isinstance(action, actions.Signal):
            return block, block.on_event(action.event, self.now)
        elif isinstance(action, actions.PlaySound):
            self.announcements.append(Sounded(action.cue, action.horn))
        elif isinstance(action, actions.Announce):
            self.announcements.append(action.announcement)
        elif isinstance(action, actions.CutChildren):
            self._cut_above(block)
        elif isinstance(action, actions.Swap):
            block.behaviors = tuple(action.new if old is action.old else old for old in block.behaviors)
        else:
            assert_never(action)
        return None

    def _count_rounds_that_tie(self, block: Block) -> None:
        """A round whose last step runs out with the block's own time is whole, although it is about to be cut."""
        depth = self.stack.index(block)
        if not any(inner.memory[TimerState].expired(self.now) for inner in self.stack[depth + 1 :]):
            return
        twin = self.copy()
        twin.stack, twin.tracked = twin.stack[depth:], None
        for inner in twin.stack[1:]:
            if not inner.disposed:
                twin.signal(inner, Tick())
        for record in oldest_first(twin.tracked):
            if isinstance(record, actions.TrackRound):
                self.tracked = (record, self.tracked)

    def _cut_above(self, block: Block) -> None:
        while self.stack[-1] is not block:
            self._pop(PopReason.CUT)

    def _pop(self, reason: PopReason) -> None:
        block = self.stack[-1]
        self._perform(block, block.on_pop(reason, self.now))
        self.stack.pop().dispose()


def _unless_looping(child: Statement, parent: Statement, tried: int) -> Statement:
    """An untimed step in the child's place, once every child has been `tried` with no time or press in between."""
    if isinstance(parent, Group) and tried > len(parent.body):
        return Step(parent.line, parent.label)
    return child
