"""A View for every face. The galleries draw these, and the matrix's tests hold them against text art."""

from msgspec.structs import replace

from appliance.ports.views import (
    Button,
    Counts,
    Cue,
    Dial,
    EditScreen,
    Field,
    Finish,
    Heat,
    Hold,
    IdleScreen,
    MenuScreen,
    NoticeScreen,
    Outcome,
    Pattern,
    PatternScreen,
    Result,
    Rounds,
    Row,
    State,
    View,
    WorkoutScreen,
)


def down(seconds, span):
    return Dial(Counts.DOWN, seconds, span)


def up(seconds, cap=None):
    return Dial(Counts.UP, seconds, cap)


def workout(name, summary, dial, state=State.WORK, **fields):
    return WorkoutScreen(
        state, name, **{"part": "", "part_number": 1, "part_count": 1} | fields, summary=summary, dial=dial
    )


def finishes(seconds, heat=None):
    return tuple(Finish(heat, place, 1000 * time) for place, time in enumerate(seconds, 1))


TRIPLET = (Row("Pull-ups", "5"), Row("Push-ups", "10"), Row("Air squats", "15"))
AMRAP = workout("Cindy", "AMRAP 20:00", down(754, 1200), doing=TRIPLET, movements=TRIPLET, time_of_day="17:52")
FOR_TIME = workout(
    "Fran",
    "21-15-9 for time, cap 10:00",
    up(187, 600),
    rounds=Rounds(2, 3),
    doing=(Row("Thrusters", "15", "95lb"),),
    movements=(Row("Thrusters", load="95lb"), Row("Pull-ups")),
    current=0,
)
CIRCUIT = (Row("Run", "400m"), Row("Wall balls", "12"), Row("Toes-to-bar", "8"))
HANDS_OFF = workout(
    "Tuesday", "5 rounds for time, cap 25:00", up(751, 1500), rounds=Rounds(None, 5), doing=CIRCUIT, movements=CIRCUIT
)
BURPEES = (Row("Burpees", "12"),)
EMOM = workout(
    "Engine", "EMOM 10", down(42, 60), rounds=Rounds(3, 10), doing=BURPEES, movements=BURPEES, seconds_left=462
)
SQUATS, BREATHER = Row("Squats", time="0:20"), Row("Rest", time="0:10", rest=True)
TABATA = workout(
    "Tabata",
    "8 x 0:20/0:10",
    down(14, 20),
    rounds=Rounds(5, 8),
    doing=(SQUATS,),
    movements=(SQUATS, BREATHER),
    current=0,
    seconds_left=104,
)
REST = replace(
    TABATA, state=State.REST, dial=down(7, 10), doing=(BREATHER,), current=1, up_next=(SQUATS,), seconds_left=87
)
LEAD_IN = replace(AMRAP, state=State.LEAD_IN, dial=down(8, 10), doing=(), up_next=TRIPLET[:1])
WAITING = replace(AMRAP, state=State.WAITING, dial=down(1200, 1200), part="B. Metcon", part_number=2, part_count=3)
PLANK = Row("Plank", time="0:45")
HEAT_TWO = replace(HANDS_OFF, dial=up(452, 1500), heat=Heat(2, 3), finishes=finishes((431, 449), 2))
HEAT_ONE_DONE = Result("", Outcome.CAPPED, 1_500_000, heat=1)
DONE = replace(
    FOR_TIME,
    state=State.DONE,
    dial=up(288, 600),
    doing=(),
    current=None,
    rounds=None,
    result=Result("", Outcome.COMPLETED, 288_400, 3),
)
MARKS = (612, 655, 702, 751)
IDLE = IdleScreen(Dial(Counts.TIME_OF_DAY, 17 * 3600 + 45 * 60), 24, "Cindy", "AMRAP 20:00")
MENU = MenuScreen("Menu", ("Workouts", "AMRAP", "For time", "Every", "EMOM", "Tabata"), 2, 3, 13, ("Cap 20:00",))
LIBRARY = MenuScreen("Workouts", ("Diane", "Fran", "Grace"), 1, 7, 20, ("21-15-9 for time",))
EVERY = (Field("Every", "2:30"), Field("Rounds", "5"))

SAMPLES: dict[str, View] = {
    "idle": View(IDLE),
    "idle-new-unit": View(replace(IDLE, name="Stopwatch", summary="")),
    "idle-12-hour": View(replace(IDLE, hours=12), beat=8),
    "idle-no-clock": View(replace(IDLE, dial=Dial(Counts.NOTHING))),
    "idle-flagged": View(replace(IDLE, name="Friday", flagged=True)),
    "idle-tracks": View(replace(IDLE, name="Monday HYROX", tracks=("CrossFit", "HYROX", "Kids"), track=1)),
    "idle-earlier-week": View(replace(IDLE, name="Monday", warning="Earlier week: 4 Jan")),
    "idle-trouble": View(IDLE, beat=4, trouble="Not saving: card full"),
    "waiting": View(WAITING),
    "waiting-flagged": View(replace(WAITING, flagged=True)),
    "lead-in": View(LEAD_IN),
    "amrap": View(AMRAP),
    "amrap-tally": View(workout("AMRAP 12", "AMRAP 12:00", down(305, 720), rounds=Rounds(6, None, tally=True))),
    "for-time": View(FOR_TIME, beat=1),
    "for-time-hands-off": View(HANDS_OFF),
    "cap": View(FOR_TIME, beat=8),
    "emom": View(EMOM),
    "time-left": View(EMOM, beat=8),
    "rounds-changed": View(replace(EMOM, rounds=Rounds(3, 10, changed=True))),
    "tabata": View(TABATA, beat=1),
    "rest": View(REST),
    "rest-under-a-cap": View(
        replace(
            HANDS_OFF,
            state=State.REST,
            rounds=Rounds(2, 5),
            doing=(Row("Rest", time="1:00", rest=True),),
            step_dial=down(45, 60),
            up_next=CIRCUIT[:1],
        ),
        beat=15,
    ),
    "paused": View(replace(FOR_TIME, state=State.PAUSED)),
    "timed-step": View(
        replace(
            AMRAP,
            doing=(PLANK,),
            step_dial=down(28, 45),
            movements=(Row("Run", "200m"), PLANK),
            current=1,
        ),
        beat=1,
    ),
    "every-minute-task": View(replace(HANDS_OFF, dial=up(302, 1500), task=Row("Burpees", "5"))),
    "heats": View(replace(HANDS_OFF, dial=up(751, 1740), heats=(up(751, 1500), up(631, 1500), up(511, 1500))), beat=2),
    "heats-starting": View(replace(HANDS_OFF, dial=up(135, 1740), heats=(up(135, 1500), up(15, 1500), None)), beat=5),
    "heat-in-turn": View(HEAT_TWO, beat=2),
    "between-heats": View(
        replace(
            HEAT_TWO,
            state=State.LEAD_IN,
            dial=down(154, 180),
            result=HEAT_ONE_DONE,
            finishes=finishes(MARKS, 1),
            up_next=CIRCUIT,
        )
    ),
    "waiting-for-a-heat": View(
        replace(HEAT_TWO, state=State.WAITING, dial=up(0, 1500), result=HEAT_ONE_DONE, finishes=finishes(MARKS, 1))
    ),
    "mark-in-a-heat": View(
        replace(
            HANDS_OFF, heats=(up(751, 1500), up(631, 1500)), finishes=(Finish(1, 1, 702_000), Finish(2, 1, 631_000))
        ),
        toast="H2 #1 10:31",
    ),
    "stopwatch": View(workout("Stopwatch", "Stopwatch", up(4530), doing=(Row("Run"),))),
    "hours": View(workout("Long row", "2:00:00 Row", down(6723, 7200), doing=(Row("Row", time="2:00:00"),))),
    "all-day": View(workout("Relay", "24:00:00 Relay", down(86_399, 86_400), doing=(Row("Relay", time="24:00:00"),))),
    "accents": View(replace(AMRAP, doing=(Row("Élévations", "10"),), movements=())),
    "trouble": View(EMOM, beat=10, trouble="Not saving: card full"),
    "toast": View(AMRAP, toast="AMRAP 20:30"),
    "mark": View(replace(HANDS_OFF, finishes=finishes(MARKS)), toast="#4 12:31"),
    "hold": View(AMRAP, hold=Hold("END", 0.6)),
    "cue-count": View(replace(LEAD_IN, dial=down(3, 10)), cue=Cue.COUNT),
    "cue-work": View(replace(EMOM, dial=down(60, 60)), cue=Cue.WORK),
    "cue-rest": View(replace(REST, dial=down(10, 10)), cue=Cue.REST),
    "cue-warning": View(replace(AMRAP, dial=down(10, 1200)), cue=Cue.WARNING),
    "cue-change": View(AMRAP, cue=Cue.CHANGE),
    "cue-finish": View(DONE, cue=Cue.FINISH),
    "done": View(DONE),
    "done-capped": View(replace(DONE, dial=up(600, 600), result=Result("", Outcome.CAPPED, 600_000))),
    "done-rounds": View(
        replace(
            AMRAP,
            state=State.DONE,
            dial=down(0, 1200),
            doing=(),
            result=Result("", Outcome.COMPLETED, 1_200_000, 14, 8, scored_by_rounds=True),
        )
    ),
    "done-marks": View(
        replace(
            HANDS_OFF,
            state=State.DONE,
            dial=up(790, 1500),
            doing=(),
            finishes=finishes(MARKS),
            result=Result("", Outcome.ENDED, 790_000, marks=tuple(1000 * mark for mark in MARKS)),
        ),
        beat=2,
    ),
    "between-parts": View(replace(WAITING, result=Result("A. Warm-up", Outcome.COMPLETED, 480_000))),
    "menu": View(MENU),
    "class-menu": View(
        MenuScreen("Class", ("Break", "Redo round", "Finishes", "Restart"), 1, 2, 4, ("Restarts this interval",)),
        behind=EMOM,
    ),
    "which-clock": View(
        MenuScreen(
            "Which clock?", ("Every 2:00 x 5", "Every 2:00 x 6"), 1, 2, 2, ("This clock?", "GO: yes", "NEXT: another")
        )
    ),
    "library": View(LIBRARY),
    "library-flagged": View(
        replace(LIBRARY, items=("Diane", "Friday", "Grace"), detail=("Every 2:00 x 5",), flagged=True)
    ),
    "edit-minutes": View(EditScreen("AMRAP", (Field("Time", "12:00"),), 0)),
    "edit-interval": View(EditScreen("Every", EVERY, 0)),
    "edit-rounds": View(EditScreen("Every", EVERY, 1)),
    "notice": View(NoticeScreen("12 new", ("1 to check", "Safe to pull", "GO starts Cindy"))),
    "power-cut": View(NoticeScreen("Power cut", ("GO resumes", "BACK ends it", "Engine", "0:42 Round 3/10"))),
    "question": View(NoticeScreen("New settings", ("GO keeps them",), countdown=12)),
    "test-orientation": View(PatternScreen(Pattern.ORIENTATION, "Every F stands upright")),
    "test-order": View(PatternScreen(Pattern.ORDER, "The numbers run in reading order")),
    "test-all-on": View(PatternScreen(Pattern.ALL_ON, "Every dot is lit")),
    "test-buttons": View(
        PatternScreen(Pattern.BUTTONS, "Press each button", (Button.BACK,), (Button.GO, Button.NEXT, Button.BACK))
    ),
}
