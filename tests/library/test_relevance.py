import pytest

from appliance.library.stick.relevance import begins_as_training
from appliance.workout.bundled import TEXTS
from tests.drivers.store.samples import names_in
from tests.library.bench import files_in, fill, plug
from tests.workout.word_files import word_file

UNRELATED = {
    "Shopping.txt": "2 lemons\n6 eggs\n500g flour\nbread",
    "Drive.txt": "Thank you for buying this drive.\n1. Insert it\n2. Run setup.exe\n3. Restart",
    "Pancakes.txt": "2 eggs\n300ml milk\nRest 20 minutes\nFry 2 min each side",
    "Letter.txt": "Dear Sam,\n\nThe class on Monday starts at 6:30 and lasts 60 minutes.\n\n12 High Street",
    "Heads.txt": "Monday\n12 people\nTuesday\n9 people",
    "Songs.txt": "1. Intro 3:45\n2. Thunder 4:72",
    "Manual.md": "Press the button to go on.\n" * 40 + "Row 2",
    "CV.docx": word_file("Jo Smith\n14 Mill Road\n5 years of coaching\nRowing, running, first aid"),
    "ReadMe.md": "An example:\n\nAMRAP 12\n10 Burpees",
    "Empty.txt": "",
    "Agenda.txt": "Agenda\n9:00 Welcome\n9:15 Accounts\n10:00 Break\n10:30 Marketing",
    "Meeting.txt": "Monday meeting\n10 min updates\n20 min planning\n5 min questions",
    "Invoice.txt": "Invoice 88\n4 Kettlebells $240\n2 x Rowing machine service 120.00\nTotal $360",
    "Mix.txt": "Warm up mix\n3:45 Thunder\n4:10 Eye of the storm\n2:58 Go",
    "Hours.txt": "Mon 6:00 - 21:00\nSat 8:00 - 14:00",
    "Server.txt": "10:14:11 worker 7 finished in 12 s\n" * 20_000,
}


@pytest.mark.parametrize("name", UNRELATED)
def test_an_unrelated_file_is_no_workout_and_no_reason_to_write(store, state, stick, name):
    before = files_in(fill(stick, {name: UNRELATED[name]}))
    done = plug(store, stick)
    assert (done.outcome.title, done.failed, files_in(stick)) == ("No workouts found", False, before)
    assert not state.exists()


@pytest.mark.parametrize(
    "text",
    [
        *("Tabata", "10 Burpees", "Burpees", ":30 Wobble", "Rest 2:00", "12 min", "(3)\n  4 Wobbles", "400m Wobble"),
        *("21-15-9\nWobbles", "5 x 5 Wobbles", "- 40 sec on\n- 20 sec off", "Death by wobbles", ":? Wobble"),
        *("4 min rounds, 45 sec rest", "Wobble for 50 seconds, then rest for 10", "40/20 x 8"),
        *(
            "Meditation 10 min",
            "8x(20s/10s)",
            "work 30\nrest 10\nrounds 5",
            "Match\nFirst half 9 min\nSecond half 9 min",
        ),
        "7 min clock\nLadder by twos\nRing dips, no band if you can\nFront squats with any load",
        "Welcome back, all of you.\n" * 30 + "For time:\n50 Wobbles",
        "Welcome back, all of you.\n" * 300 + "```wod\n9 Wobbles\n```",
    ],
    ids=lambda text: text[-20:],
)
def test_one_sign_of_training_is_enough(text):
    assert begins_as_training(text)


def test_every_bundled_workout_would_be_taken():
    assert [name for name, text in TEXTS.items() if not begins_as_training(text)] == []


def test_what_shows_no_sign_is_taken_from_our_folder_or_as_a_new_version(store, stick):
    done = plug(store, fill(stick, {"Odd.txt": "9 Wobbles"}))
    assert done.details == (
        "Odd.txt: It does not look like a workout. If it is one, put it in a folder called gymwall.",
    )
    assert done.outcome.lines == ("1 passed over", "Try a folder called gymwall")
    assert plug(store, fill(stick / "2", {"gymwall/Odd.txt": "9 Wobbles"})).outcome.title == "1 new"
    assert plug(store, fill(stick, {"Odd.txt": "8 Wobbles"})).outcome.title == "1 updated"


def test_other_kinds_of_file_in_our_folder_are_named_and_fail_nothing(store, stick):
    others = dict.fromkeys(["gymwall/Board.jpg", "gymwall/run.sh", "gymwall (1).toml"], "5:00 Row")
    done = plug(store, fill(stick, others | {"gymwall/Open 27.1": word_file("AMRAP 9", "5 Dips")}))
    assert (done.failed, len(names_in(store))) == (False, 1)
    assert [line.partition(". ")[0] for line in done.details] == [
        "gymwall/Board.jpg: A photo is not read",
        "gymwall (1).toml: Settings are read only from a file called gymwall.toml.",
        "gymwall/run.sh: A .sh file is not read",
    ]


def test_remarks_do_not_count_against_a_workout():
    assert begins_as_training("10 Push-ups\n" + "// keep the elbows in\n" * 4)
