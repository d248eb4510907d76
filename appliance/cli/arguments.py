"""The verbs and their options. A verb names its function as `module:function`."""

import argparse
import os
from pathlib import Path

LONGEST_DRY_RUN = 366 * 24 * 3600


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="gymwall", description="A gym-wall timer that reads workouts as written.")
    verbs = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def verb(name: str, function: str, job: str) -> argparse.ArgumentParser:
        command = verbs.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        command.set_defaults(verb=function)
        command.add_argument("--settings", type=Path, metavar="FILE", help="a gymwall.toml, over the stored settings")
        command.add_argument(
            "--state",
            type=Path,
            metavar="DIR",
            default=os.environ.get("STATE_DIRECTORY") or None,
            help="where the unit's data is kept (default: your user data folder)",
        )
        return command

    workout_help = "a file, a name in the library, or the workout's text"
    emulate = verb("emulate", "emulate:emulate", "the whole unit on a laptop")
    run = verb("run", "run:run", "the daemon on the Raspberry Pi")
    for unit in (emulate, run):
        # On the wall an interrupted class goes on. On a laptop, naming another workout means that one.
        unit.set_defaults(workout_comes_first=unit is emulate)
        unit.add_argument("workout", nargs="?", metavar="WORKOUT", help=workout_help)
        unit.add_argument("--self-test", action="store_true", help="begin with the test of display, buttons and sound")
    emulate.add_argument("--speed", type=_whole_number, default=1, metavar="N", help="run the clocks N times as fast")
    front = emulate.add_mutually_exclusive_group()
    front.add_argument("--tv", action="store_true", help="show the TV's view")
    front.add_argument("--terminal", action="store_true", help="draw in the terminal")
    emulate.add_argument("--colour", "--color", action="store_true", help="show the colour wall")
    emulate.add_argument("--fullscreen", action="store_true", help="fill the screen")

    check = verb("check", "check:check", "show how workout files are read")
    check.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder of them")

    simulate = verb("simulate", "simulate:simulate", "a dry run in virtual time")
    simulate.add_argument("workout", metavar="WORKOUT", help=workout_help)
    simulate.add_argument(
        "--press",
        action="append",
        default=[],
        type=_press,
        metavar="'T INPUT'",
        help="at T seconds: go, next, back, plus, minus, hold go, hold next, hold back, [r+n] or [r=n]",
    )
    simulate.add_argument(
        "--pace", type=_pace, metavar="S", help="press NEXT once an untimed step has lasted S seconds"
    )
    simulate.add_argument(
        "--until", type=_seconds, default=24 * 3600, metavar="S", help="stop here (default: 24 hours)"
    )

    imports = verb("import", "library:import_folder", "do what plugging in a stick does")
    imports.add_argument("folder", metavar="DIR", help="a folder, or one file")
    imports.add_argument("--again", action="store_true", help="also take files that were imported before")
    listing = verb("list", "library:list_workouts", "list the library, newest first")
    results = verb("results", "library:results", "print the results as CSV")
    results.add_argument("--finishes", action="store_true", help="print a row for each finish that was marked")
    doctor = verb("doctor", "doctor:doctor", "name what is missing or miswired on a Pi, and the fix")
    doctor.add_argument("--boot-config", action="store_true", help="print the lines that config.txt needs")
    verb("silence", "silence:silence", "switch the buzzer and the horn off")

    for command in (check, simulate, listing):
        command.add_argument("--json", action="store_true", help="print a JSON object a line")
    for command in (check, simulate):
        command.add_argument(
            "--reading",
            type=_whole_number,
            default=1,
            metavar="N",
            help="which of a doubtful workout's readings, from 1",
        )
    return top


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) <= LONGEST_DRY_RUN:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds, such as 90 or 12.5")


def _pace(text: str) -> float:
    if (seconds := _seconds(text)) < 0.001:
        raise argparse.ArgumentTypeError("a pace is at least 0.001 seconds")
    return seconds


def _press(text: str) -> tuple[float, str]:
    words = text.split(maxsplit=1)
    if len(words) < 2:
        raise argparse.ArgumentTypeError(f"{text!r} needs a time and an input, such as '30 next'")
    return _seconds(words[0]), words[1]


def _whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 3 and int(text) >= 1):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999")
    return int(text)
