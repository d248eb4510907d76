"""For each role, its name in a coach's words, and a way of writing it that leaves no doubt."""

from appliance.ports.views import clock_text
from appliance.workout.reading.candidates.mentions import Meaning
from appliance.workout.reading.candidates.roles import Facts

# {t} is the time, and {n} the count.
_ROLES = {
    "step": ("{t} of work", "{t} Row"),
    "rest": ("rest {t}", "Rest {t}"),
    "work": ("{t} at each station", "{t} each"),
    "off": ("rest {t} after each station", "Rest {t} between movements"),
    "between": ("rest {t} between rounds", "Rest {t} between rounds"),
    "between_sets": ("rest {t} between sets", "Rest {t} between sets"),
    "length": ("a clock of {t}", "On a {t} clock"),
    "total": ("{t} in all", "Total time: {t}"),
    "cap": ("cap {t}", "Cap {t}"),
    "round_cap": ("cap {t} for each round", "Cap {t} per round"),
    "every": ("every {t}", "Every {t} x 5"),
    "start": ("starts at {t}", "At {t}"),
    "span": ("until {t} on the clock", "0:00-{t}"),
    "split": ("work and rest", "40s on / 20s off"),
    "ratio": ("rest by the work's length", "Rest 1:1"),
    "growth": ("{t} more each round", "Add {t} each round"),
    "warning": ("warning at {t}", "{t} warning"),
    "apart": ("heats {t} apart", "3 heats, {t} apart"),
    "transition": ("{t} between heats", "3 heats, {t} between heats"),
    "heat_start": ("a heat's start", "3 heats, 15:00 apart"),
    "stations": ("{n} stations", "{n} stations"),
    "rounds": ("{n} rounds", "{n} rounds"),
    "more": ("{n} more rounds", "Repeat for {n} more rounds"),
    "sets": ("{n} sets", "{n} sets"),
    "reps": ("reps by round", "21-15-9"),
    "heats": ("{n} heats", "{n} heats"),
    "amrap": ("AMRAP", "AMRAP 12"),
    "for_time": ("for time", "For time"),
    "emom": ("every minute", "EMOM 10"),
    "tabata": ("Tabata", "Tabata squats"),
    "death_by": ("a rep more each minute", "Death by burpees"),
    "endless": ("without end", "Repeat until stopped"),
    "alternating": ("one movement at a time", "Alternating EMOM 10"),
    "in_turn": ("each movement in turn", "3 sets of each"),
    "sides": ("each side", "0:30 each side"),
    "halfway": ("switch halfway", "Switch sides halfway"),
}


def in_words(meaning: Meaning) -> str:
    return _filled(_ROLES[meaning.role][0], meaning.values)


def fact_in_words(facts: Facts, field: str) -> str:
    stated = getattr(facts, field)
    return _filled(_ROLES[field][0], stated if isinstance(stated, tuple) else (stated,))


def spelling(meaning: Meaning) -> str:
    return f'"{_filled(_ROLES[meaning.role][1], meaning.values)}"'


def _filled(form: str, values: tuple[float, ...]) -> str:
    value = values[-1] if values else 0
    return form.format(t=clock_text(value if value >= 0 else 120), n=int(value))
