"""The workouts that every unit has, with no stick."""

from appliance.workout.statements import Group, Part, Reading, Repeat, Step, Timing, Workout

# The menu's line for each, so that listing them does not load the reader. A test holds them against the workouts.
SUMMARIES = {
    "Amanda": "9-7-5 for time",
    "Angie": "For time",
    "Annie": "50-40-30-20-10 for time",
    "Barbara": "5 rounds for time",
    "Beep test": "Every 0:09 x 7 + more",
    "Boxing": "12 x 3:00/1:00",
    "Chelsea": "EMOM 30",
    "Cindy": "AMRAP 20:00",
    "Death by Burpees": "EMOM, 1-2-3... reps",
    "Diane": "21-15-9 for time",
    "Elizabeth": "21-15-9 for time",
    "Fight Gone Bad": "3 rounds",
    "Fran": "21-15-9 for time",
    "Grace": "For time",
    "Helen": "3 rounds for time",
    "HYROX race": "For time",
    "Isabel": "For time",
    "Jackie": "For time",
    "Karen": "For time",
    "Kelly": "5 rounds for time",
    "Mary": "AMRAP 20:00",
    "MMA": "3 x 5:00/1:00",
    "Murph": "For time",
    "Nancy": "5 rounds for time",
    "Tabata": "8 x 0:20/0:10",
}
TEXTS = {
    "Amanda": "9-7-5 for time\nMuscle-ups\nSquat snatches 135/95 lb",
    "Angie": "For time\n100 Pull-ups\n100 Push-ups\n100 Sit-ups\n100 Squats",
    "Annie": "50-40-30-20-10 for time\nDouble-unders\nSit-ups",
    "Barbara": "5 rounds for time\n20 Pull-ups\n30 Push-ups\n40 Sit-ups\n50 Squats\nRest 3:00 between rounds",
    "Boxing": "12 rounds\n3:00 Box\nRest 1:00 between rounds",
    "Chelsea": "EMOM 30\n5 Pull-ups\n10 Push-ups\n15 Squats",
    "Cindy": "AMRAP 20\n5 Pull-ups\n10 Push-ups\n15 Squats",
    "Death by Burpees": "Death by Burpees",
    "Diane": "21-15-9 for time\nDeadlifts 225/155 lb\nHandstand push-ups",
    "Elizabeth": "21-15-9 for time\nCleans 135/95 lb\nRing dips",
    "Fight Gone Bad": (
        "3 rounds, 1:00 at each station\nWall balls 20/14 lb\nSumo deadlift high pulls 75/55 lb\nBox jumps\n"
        "Push presses 75/55 lb\nRow\nRest 1:00 between rounds"
    ),
    "Fran": "21-15-9 for time\nThrusters 95/65 lb\nPull-ups",
    "Grace": "For time\n30 Clean and jerks 135/95 lb",
    "Helen": "3 rounds for time\n400m Run\n21 Kettlebell swings 53/35 lb\n12 Pull-ups",
    "Isabel": "For time\n30 Snatches 135/95 lb",
    "Jackie": "For time\n1000m Row\n50 Thrusters 45/35 lb\n30 Pull-ups",
    "Karen": "For time\n150 Wall balls 20/14 lb",
    "Kelly": "5 rounds for time\n400m Run\n30 Box jumps\n30 Wall balls 20/14 lb",
    "Mary": "AMRAP 20\n5 Handstand push-ups\n10 Pistols\n15 Pull-ups",
    "MMA": "3 rounds\n5:00 Fight\nRest 1:00 between rounds",
    "Murph": "For time\n1 mile Run\n100 Pull-ups\n200 Push-ups\n300 Squats\n1 mile Run",
    "Nancy": "5 rounds for time\n400m Run\n15 Overhead squats 95/65 lb",
    "Tabata": "Tabata",
}

# The stations of a race, each after a run, with the open division's loads for men and women.
_HYROX = (
    ("1000m", "SkiErg", None),
    ("50m", "Sled push", "152/102 kg"),
    ("50m", "Sled pull", "103/78 kg"),
    ("80m", "Burpee broad jumps", None),
    ("1000m", "Row", None),
    ("200m", "Farmers carry", "2x24/16 kg"),
    ("100m", "Sandbag lunges", "20/10 kg"),
    ("100", "Wall balls", "6/4 kg"),
)
# The shuttles of each level, in the version that starts at 8 km/h, goes on at 9 and then gains 0.5 a level.
_SHUTTLES = (7, 8, 8, 9, 9, 10, 10, 11, 11, 11, 12, 12, 13, 13, 13, 14, 14, 15, 15, 16, 16)
_SHUTTLE_METRES = 20


def bundled_workout(name: str) -> Reading:
    """`name` is one of SUMMARIES."""
    if name not in TEXTS:
        return {"Beep test": _beep_test, "HYROX race": _hyrox}[name]()
    from appliance.workout.reader import read_text

    return read_text(TEXTS[name], name)[0]


def _hyrox() -> Workout:
    steps = tuple(
        step
        for number, (amount, station, load) in enumerate(_HYROX, 1)
        for step in (Step(1, f"Run {number}", amount="1km"), Step(1, station, amount=amount, load=load))
    )
    race = Part("", (Group(1, steps, timing=Timing.FOR_TIME),), scaling=("Loads: open men/women",))
    return Workout("HYROX race", (race,), source="")


def _beep_test() -> Workout:
    levels = []
    for level, shuttles in enumerate(_SHUTTLES, 1):
        km_an_hour = 8 if level == 1 else 8 + level / 2
        seconds = round(_SHUTTLE_METRES * 3.6 / km_an_hour, 3)
        run = (Step(1, f"Level {level}"),)
        levels.append(Group(1, run, repeat=Repeat(shuttles), timing=Timing.INTERVAL, seconds=seconds, counts_in=False))
    rules = (f"Run {_SHUTTLE_METRES} m to each beep", "MINUS marks an athlete who stops")
    test = Part("", tuple(levels), scaling=rules, standard=f"{len(levels)} levels, from 8 km/h")
    return Workout("Beep test", (test,), source="")
