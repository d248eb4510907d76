"""Wording that the matrix's faces and the TV share."""

from appliance.ports.views import Counts, Dial, Finish, Outcome, Result, Rounds, WorkoutScreen, clock_text

HOUR = 3600
MINUTES_ONLY = 100 * 60  # up to 99:59 needs no cell for the hours
BLANK = "_"  # a digit's cell with nothing in it
OUTCOMES = {
    Outcome.COMPLETED: "Done",
    Outcome.CAPPED: "Capped",
    Outcome.ENDED: "Ended",
    Outcome.UNFINISHED: "Stopped",
}


def dial_text(dial: Dial) -> str:
    """The reading, with a blank cell for each digit that this clock has needed or will need, so that none moves."""
    seconds = dial.seconds
    longest = max(seconds, dial.span or (MINUTES_ONLY - 1 if dial.counts is Counts.UP else 0))
    if longest >= MINUTES_ONLY:
        hours = str(seconds // HOUR).rjust(2 if longest >= 10 * HOUR else 1, BLANK)
        return f"{hours}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    minutes = str(seconds // 60).rjust(2 if longest >= 600 else 1, BLANK)
    return f"{minutes}:{seconds % 60:02}"


def athletes_cap(screen: WorkoutScreen) -> int | None:
    """With heats it is a heat's own, as the clock runs on for the later ones."""
    dial = next(filter(None, screen.heats), screen.dial)
    return dial.span if dial.counts is Counts.UP else None


def place_text(finish: Finish) -> str:
    """`#4`, or `H2 #4` in a heat."""
    return f"H{finish.heat} #{finish.place}" if finish.heat else f"#{finish.place}"


def finish_text(finish: Finish) -> str:
    return f"{place_text(finish)} {finish_reading(finish)}"


def finish_reading(finish: Finish) -> str:
    return finish.score or clock_text(finish.milliseconds // 1000)


def rounds_text(rounds: Rounds) -> str:
    """`Round 2/5`, `5 rounds`, `Round 3 (7 left)`."""
    if rounds.tally:
        return _so_many_rounds(str(rounds.current or 0))
    if rounds.current is None:
        return "" if rounds.total is None else _so_many_rounds(str(rounds.total))
    if rounds.total is None:
        return f"Round {rounds.current}"
    if rounds.changed:
        return f"Round {rounds.current} ({rounds.total - rounds.current} left)"
    return f"Round {rounds.current}/{rounds.total}"


def _so_many_rounds(count: str) -> str:
    return "1 round" if count == "1" else f"{count} rounds"


def rounds_score(result: Result) -> str | None:
    """`5` or `5+12`: whole rounds, and the reps of the one that was cut short. None where nobody counted."""
    if result.rounds is None:
        return None
    return f"{result.rounds}+{result.extra_reps}" if result.extra_reps else str(result.rounds)


def result_text(result: Result) -> str:
    """`Done 8:00`, `Capped 10:00, 2+5 rounds`, `14+8 rounds`."""
    score = rounds_score(result)
    rounds = _so_many_rounds(score) if score else ""
    time = f"{OUTCOMES[result.outcome]} {clock_text(result.milliseconds // 1000)}"
    if result.scored_by_rounds:
        return rounds or time
    return f"{time}, {rounds}" if rounds and result.outcome is not Outcome.COMPLETED else time


def run_name(result: Result) -> str:
    return f"Heat {result.heat}" if result.heat else result.part or "Last part"


def big_score(result: Result | None) -> str | None:
    """What takes the clock's place after a part that is scored by rounds, if somebody counted them."""
    return rounds_score(result) if result and result.scored_by_rounds else None


def time_of_day(seconds: int, hours: int) -> tuple[str, str]:
    """`("18:05", "")` on a 24-hour clock, `("6:05", "PM")` on a 12-hour one."""
    hour, minute = divmod(seconds // 60, 60)
    if hours == 24:
        return f"{hour:02}:{minute:02}", ""
    return f"{hour % 12 or 12}:{minute:02}", "AM" if hour < 12 else "PM"
