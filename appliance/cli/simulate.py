"""`gymwall simulate`: a dry run, as a timeline for a coach or as JSON lines."""

import argparse
import sys
from collections.abc import Iterable
from datetime import datetime

import msgspec

from appliance.cli.choice import chosen_workout
from appliance.cli.common import load_settings, printable
from appliance.ports.devices import MILLISECOND, SECOND
from appliance.ports.views import Cue, clock_text
from appliance.session.commands import Command, typed_commands
from appliance.session.events import Event, HeatEnded, PartEnded, Sounded, StepBegan
from appliance.session.session import Phase, Session
from appliance.session.simulation import Pressed, simulation


def simulate(args: argparse.Namespace) -> int:
    settings = load_settings(args)
    workout = chosen_workout(args.workout, args.state, datetime.now(), args.reading)
    for note in workout.notes:
        print(printable(f"Note{f', line {note.line}' if note.line else ''}: {note.text}"), file=sys.stderr)
    session = Session(workout, settings.workout)
    pace = args.pace and round(args.pace * SECOND)
    happenings = simulation(session, _commands(args.press), pace, round(args.until * SECOND))
    if args.json:
        for happening in happenings:
            print(printable(msgspec.json.encode(_as_json(happening)).decode()))
    else:
        _tell(session, happenings, args.until)
    return 0


def _commands(presses: list[tuple[float, str]]) -> list[Command]:
    commands: list[Command] = []
    for seconds, line in presses:
        understood, complaint = typed_commands(line, round(seconds * SECOND))
        commands += understood
        if complaint:
            print(printable(complaint), file=sys.stderr)
    return commands


def _as_json(happening: Event | Pressed) -> dict[str, object]:
    if isinstance(happening, Pressed):
        command = happening.command
        return {"t": command.at / SECOND, "event": "press", "input": command.order.value, "answer": happening.answer}
    what = happening.what
    fields = {"event": "finish" if what.last else "wait"} if isinstance(what, PartEnded) else msgspec.to_builtins(what)
    return {"t": happening.at / SECOND, **fields}


def _tell(session: Session, happenings: Iterable[Event | Pressed], until: float) -> None:
    print(printable(session.workout.name))
    print(f"{_time(0)}  GO")
    for happening in happenings:
        if words := _in_words(happening):
            at = happening.command.at if isinstance(happening, Pressed) else happening.at
            print(printable(f"{_time(at)}  {words}"))
    if session.paused or session.phase is Phase.WAITING:
        print("The wall waits for GO.")
    elif session.untimed_step_began() is not None and session.next_deadline() is None:
        print("The clock runs until NEXT is pressed. To play that through, add --pace 30.")
    elif session.next_deadline() is not None:
        print(f"Still running at {clock_text(int(until))}, where --until stops the run.")


def _in_words(happening: Event | Pressed) -> str | None:
    match happening:
        case Pressed(command, None):
            return f"> {command.order.value}: changes nothing"
        case Pressed(command, answer):
            return f"> {command.order.value}" + (f": {answer}" if answer else "")
        case Event(what=StepBegan(round=None, text=text)):
            return text
        case Event(what=StepBegan() as step):
            return f"{step.text:<36} round {step.round}" + (f"/{step.rounds}" if step.rounds else "")
        case Event(what=Sounded(Cue.WARNING)):
            return "(warning)"
        case Event(what=HeatEnded(heat)):
            return f"Heat {heat} ends"
        case Event(what=PartEnded(last)):
            return "Finish" if last else "End of the part; the wall waits for GO"
    return None


def _time(at: int) -> str:
    seconds, milliseconds = divmod(at // MILLISECOND, 1000)
    fraction = f".{milliseconds:03}".rstrip("0.")
    return f"{clock_text(seconds):>8}{fraction:<4}"
