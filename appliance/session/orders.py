"""What each command does to a session's progress. One that does not apply changes nothing."""

from datetime import timedelta

from appliance.ports.devices import MILLISECOND, SECOND
from appliance.ports.views import clock_text
from appliance.ports.words import finish_text
from appliance.runtime.adjust import add_time, can_restart_interval, restart_interval, set_limit
from appliance.runtime.events import PopReason
from appliance.runtime.readout import clocks, heat_clocks
from appliance.runtime.runtime import Runtime
from appliance.session.commands import Command, Order
from appliance.session.ending import Cause, carry_on, meanings
from appliance.session.marks import MOST_MARKS
from appliance.session.progress import NEXT_GUARD, Phase, Progress
from appliance.workout.statements import Part
from appliance.workout.values import TIME_STEP, nudged, with_rounds

CARRY_ON_WINDOW = 120 * SECOND  # after that the result is final
LATE_PRESS = 2 * SECOND  # a PLUS or a MARK this soon after the time ran out was meant for the run that ended


def obey(progress: Progress, command: Command) -> str | None:
    """A few words on what changed, which may be none, or None if nothing did."""
    progress.advance(command.at)
    if progress.phase is Phase.QUIT:
        return None
    before = progress.fork(command.at)
    too_soon = command.at < progress.guard_ends
    if command.local_time:
        progress.local_zero = command.local_time - timedelta(microseconds=command.at // 1000)
    match command.order:
        case Order.NEXT if progress.under_way and not (too_soon or progress.in_standard_test):
            if not progress.active.press_next():
                return None
            progress.settle(before, Cause.NEXT)
        case Order.CHOOSE if not progress.under_way and not too_soon:
            if progress.phase is Phase.WAITING and progress.position.is_the_only_one:
                return None
            progress.wait_for(progress.position.following())
        case Order.SHOW if not progress.under_way:
            progress.wait_for(progress.position.at(command.amount))
        case Order.START if progress.phase is Phase.WAITING and command.amount == progress.position.index:
            progress.begin_lead_in()
        case Order.BACK if progress.phase is Phase.LEAD_IN and not (progress.changeover or progress.unfiled):
            progress.stop_lead_in()
        case Order.PAUSE | Order.HALT if progress.under_way and progress.paused_at is None:
            progress.paused_at, progress.deadline = progress.now, None
        case Order.HALT if progress.under_way:
            pass  # already paused, and logged so that the pause cannot be undone
        case Order.RESUME if progress.paused_at is not None:
            progress.origin += progress.now - progress.paused_at
            progress.paused_at = None
            progress.schedule()
        case Order.END if progress.under_way:
            _force(progress, PopReason.ENDED)
            progress.settle(before, Cause.FORCE)
        case Order.QUIT:
            _abandon(progress, before)
            progress.stop_lead_in()
            progress.phase = Phase.QUIT
        case Order.MINUS if progress.minus_marks:
            return _move_mark(progress, len(progress.marks.made) - 1) if command.repeated else _mark(progress)
        case Order.MOVE_MARK:
            return _move_mark(progress, command.amount)
        case Order.PLUS | Order.MINUS | Order.ADD_ROUNDS | Order.SET_ROUNDS:
            return _adjust(progress, command)
        case Order.CHANGE if progress.about_to_start and command.part and command.part != progress.position.part:
            _change(progress, command.part)
        case Order.SET_LIMIT if progress.phase is Phase.RUNNING:
            return _set_limit(progress, command.amount * MILLISECOND)
        case Order.RESTART_INTERVAL if progress.phase is Phase.RUNNING and can_restart_interval(progress.runtime):
            restart_interval(progress.runtime)
            progress.begin_lead_in()
        case Order.RESTART_PART if progress.phase is Phase.RUNNING:
            if progress.marks.made:  # a false start leaves no result, but an athlete's finish is never thrown away
                _abandon(progress, before)
            progress.wait_for(progress.position)
        case _:
            return None
    return ""


def _force(progress: Progress, reason: PopReason) -> None:
    progress.lead_in = None
    progress.runtime.end(reason)


def _abandon(progress: Progress, before: Runtime) -> None:
    """File the running part as unfinished, with no finish cue."""
    if progress.under_way:
        _force(progress, PopReason.QUIT)
        progress.file(before)


def _mark(progress: Progress) -> str | None:
    if len(progress.marks.made) >= MOST_MARKS:
        return None
    runtime = progress.runtime
    if progress.in_standard_test and (step := runtime.current_step()):
        progress.marks = progress.marks.added_score(runtime.now, f"{step.label}.{step.round}")
    else:
        progress.marks = progress.marks.added(runtime.now, clocks(runtime)[0], heat_clocks(runtime))
    return finish_text(progress.marks.finishes(None)[-1])


def _move_mark(progress: Progress, index: int) -> str | None:
    if not progress.marks.can_move(index):
        return None
    progress.marks = progress.marks.moved(index)
    if not progress.unfiled and progress.results:
        progress.results = (*progress.results[:-1], progress.marks.filed_in(progress.results[-1]))
    return finish_text(progress.marks.finishes(None)[index])


def _adjust(progress: Progress, command: Command) -> str | None:
    if progress.position.part.standard:
        return None
    if progress.phase is Phase.DONE:
        return _carry_on(progress, command)
    sign = command.order.direction
    if sign and _is_late_for_the_last_run(progress):
        return None
    if progress.changeover and sign:
        return _lengthen_countdown(progress, sign * TIME_STEP * SECOND)
    if progress.about_to_start:
        part, adds = progress.position.part, command.order is Order.ADD_ROUNDS
        changed = nudged(part, sign) if sign else with_rounds(part, command.amount, adds=adds)
        if changed is None:
            return None
        _change(progress, changed[0])
        return changed[1]
    adjustments = meanings(command, progress.runtime)
    answer = adjustments[0](progress.runtime) if adjustments else None
    progress.schedule()
    return answer


def _is_late_for_the_last_run(progress: Progress) -> bool:
    between_runs = progress.changeover or progress.phase is Phase.WAITING
    time_ran_out = progress.guard_ends - NEXT_GUARD
    return between_runs and bool(progress.results) and progress.now < time_ran_out + LATE_PRESS


def _change(progress: Progress, part: Part) -> None:
    old_gap = progress.position.gap()
    progress.position = progress.position.with_part(part)
    progress.runtime = progress.position.ready()
    if progress.changeover and old_gap is not None:
        _follow_new_gap(progress, old_gap)


def _follow_new_gap(progress: Progress, old_gap: int) -> None:
    """The countdown to the next heat moves with it. Where that start is already past, the wall waits for GO."""
    gap = progress.position.gap()
    if gap is None or (gap != old_gap and _lengthen_countdown(progress, gap - old_gap) is None):
        progress.stop_lead_in()


def _lengthen_countdown(progress: Progress, more: int) -> str | None:
    lead_in = progress.lead_in
    if lead_in is None or add_time(lead_in, depth=0, more=more) is None:
        return None
    progress.schedule()
    return f"Starts in {clock_text(clocks(lead_in)[0].dial(lead_in.now).seconds)}"


def _set_limit(progress: Progress, length: int) -> str | None:
    answer = set_limit(progress.runtime, length)
    progress.schedule()
    return answer


def _carry_on(progress: Progress, command: Command) -> str | None:
    ending = progress.ending
    if ending is None or progress.now - ending.session_time > CARRY_ON_WINDOW:
        return None
    carried = carry_on(ending, command)
    if carried is None:
        return None
    progress.runtime, progress.carried = carried.runtime, carried
    progress.begin_lead_in()
    return carried.answer
