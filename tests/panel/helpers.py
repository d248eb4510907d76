"""A panel with a coach in front of it and a library behind it. Time jumps from deadline to deadline."""

from datetime import datetime, timedelta
from functools import cache

from msgspec import json, structs

from appliance import messages
from appliance.calendar.placing import place
from appliance.library.workouts.entries import entry_of
from appliance.messages import Now, Stored
from appliance.panel.panel import Panel
from appliance.ports.devices import MILLISECOND, SECOND, Edge, Sound, Typed
from appliance.ports.views import (
    Button,
    EditScreen,
    IdleScreen,
    MenuScreen,
    NoticeScreen,
    PatternScreen,
    WorkoutScreen,
    clock_text,
)
from appliance.settings import Settings, apply
from appliance.workout.reader import read_text
from appliance.workout.statements import Group, Note, Part, Refusal, Step, Timing, Workout

MONDAY = datetime(2027, 3, 1, 9, 0)
NO_LEAD_IN = {"workout": {"lead_in": 0}}


@cache
def workout(text, name="Test"):
    (reading,) = read_text(text, name)
    assert isinstance(reading, Workout), reading
    return reading


def event(heats, cap=600):
    piece = Group(1, (Step(1, "Run"),), timing=Timing.FOR_TIME, seconds=cap, heats=heats)
    return Workout("Test", (Part("", (piece,)),), "")


class Gym:
    def __init__(self, text=None, *, changes=NO_LEAD_IN, stored=None, time=MONDAY, mono=100 * SECOND, **options):
        self.mono = self._began = mono
        self._time = time
        self.stored = stored or Stored()
        self.requests = []
        self.results = {}
        self.library = {}
        self.changed = {}
        self.entries = ()
        self.answers_loads = True
        self.wakes = 0
        self.sounds = []  # (seconds since the start, levels), at each change
        given = workout(text) if isinstance(text, str) else text
        options = {"boot_id": "first boot", "workout": given} | options
        self.panel = Panel(apply(Settings(), changes), self.stored, self.now, **options)
        self._serve()

    @property
    def now(self):
        return Now(self.mono, self._time and self._time + timedelta(microseconds=(self.mono - self._began) // 1000))

    @property
    def view(self):
        return self.panel.picture().view

    @property
    def screen(self):
        return self.view.screen

    @property
    def shows(self):
        match screen := self.screen:
            case IdleScreen():
                return f"idle {screen.name}"
            case MenuScreen():
                return f"{screen.title}: {screen.items[screen.selected]}"
            case EditScreen():
                return f"{screen.title}: {screen.fields[screen.selected].label} {screen.fields[screen.selected].value}"
            case NoticeScreen():
                return screen.title
            case PatternScreen():
                return screen.pattern.value
            case WorkoutScreen():
                return f"{screen.state.value} {clock_text(screen.dial.seconds)}"

    def asked(self, kind):
        return [request for request in self.requests if isinstance(request, kind)]

    def hear(self, message):
        self.panel.handle(message, self.now)
        self._serve()

    def wait(self, seconds):
        until = self.mono + round(seconds * 1000) * MILLISECOND
        while (deadline := self.panel.next_deadline()) <= until:
            assert deadline > self.mono, "the panel would spin"
            self.mono = deadline
            self.wakes += 1
            self.panel.advance(self.now)
            self._serve()
        self.mono = until

    def jump(self, seconds):
        """As `wait`, with no wake-up on the way."""
        self.mono += round(seconds * SECOND)
        self.panel.advance(self.now)
        self._serve()

    def down(self, name):
        self.hear(Edge(Button(name), True, self.mono))

    def up(self, name):
        self.hear(Edge(Button(name), False, self.mono))

    def hold(self, name, seconds):
        self.down(name)
        self.wait(seconds)
        self.up(name)

    def hold_until(self, name, shows):
        self.down(name)
        for _ in range(300):
            if self.shows == shows:
                return self.up(name)
            self.wait(0.05)
        raise AssertionError(f"{self.shows!r} never became {shows!r}")

    def press(self, names):
        """Taps that take no time."""
        for name in names.split():
            self.hold(name, 0)

    def type(self, line):
        self.hear(Typed(line, self.mono))

    def flow(self, *steps):
        """Each step is buttons to tap or seconds to wait, and what the wall then shows."""
        for action, shows in steps:
            self.press(action) if isinstance(action, str) else self.wait(action)
            assert self.shows == shows, f"after {action!r}"

    def pick(self, *labels):
        """Take these items, one menu after another."""
        if isinstance(self.screen, IdleScreen):
            self.press("next")
        for label in labels:
            for _ in range(self.screen.count):
                if not self.shows.endswith(f": {label}"):
                    self.press("next")
            assert self.shows.endswith(f": {label}")
            self.press("go")

    def stock(self, name, text, **facts):
        """Import one workout, from a file of that name."""
        self.library[name] = structs.replace(
            workout(text, name) if isinstance(text, str) else text, name=name, revision=1
        )
        entry = entry_of(self.library[name], f"{name}.txt", self.now.local_time or MONDAY)
        sole = "" if entry.day or facts.get("bundled") else f"import {len(self.requests)}"
        entries = [structs.replace(entry, sole_import=sole, **facts), *(e for e in self.entries if e.name != name)]
        self._list(*(place(entries, self.now.local_time) if self._time else entries))

    def restarted(self, after, boot_id, **options):
        """The unit as it wakes up `after` seconds later, with what the store then holds."""
        filed = self.results.get(self.stored.session.run.id, ()) if self.stored.session else ()
        stored = json.decode(json.encode(structs.replace(self.stored, results=filed)), type=Stored)
        mono = self.mono + round(after * SECOND) if boot_id == self.boot_id else 7 * SECOND
        time = self._time and self.now.local_time + timedelta(seconds=after)
        gym = Gym(stored=stored, mono=mono, boot_id=boot_id, **{"time": time} | options)
        gym.boot_id, gym.results = boot_id, self.results | gym.results
        return gym

    boot_id = "first boot"

    def _list(self, *entries):
        self.entries = entries
        self.hear(messages.CatalogChanged(entries))

    def _serve(self):
        sound = self.panel.sound()
        if sound != (self.sounds[-1][1] if self.sounds else Sound()):
            self.sounds.append(((self.mono - self._began) / SECOND, sound))
        for request in self.panel.take_requests():
            self.requests.append(request)
            self._perform(request)

    def _perform(self, request):
        match request:
            case messages.SaveSession():
                self.stored = structs.replace(self.stored, session=request, heartbeat=None)
            case messages.Heartbeat():
                self.stored = structs.replace(self.stored, heartbeat=request)
            case messages.ClearSession():
                self.stored = structs.replace(self.stored, session=None, heartbeat=None)
            case messages.Remember(memory):
                self.stored = structs.replace(self.stored, memory=memory)
            case messages.SaveResults(run, results):
                self.results[run.id] = results
            case messages.LoadWorkout(name) if self.answers_loads:
                reading = self.library.get(name) or Refusal(name, Note(None, "Gone"))
                self.hear(messages.WorkoutLoaded(name, reading, self.changed.get(name, ())))
            case messages.SaveChanges(name, parts):
                self.changed[name] = json.decode(json.encode(parts), type=tuple[Part, ...])
                self._list(*self.entries)
            case messages.RemoveWorkout(name):
                self.library.pop(name, None)
                self._list(*(entry for entry in self.entries if entry.name != name))

    @property
    def outcomes(self):
        return [result.outcome.value for results in self.results.values() for result in results]
