"""Each table is written as gyms keep it, beside the lines that it must come to and their clocks in minutes."""

import random
from pathlib import Path

import pytest

from appliance.workout.files import open_file, read_content
from appliance.workout.files.document import Content, NamedText, table_of
from tests.workout.files.helpers import doubts, grid, laid_out, lines, minutes, table

DIPS, SQUATS = "AMRAP 5¶5 dips", "EMOM 6¶6 squats"
TWO_DAYS = f"Mon¶{DIPS}¶Tue¶{SQUATS}"
TWO_WEEKS = f"Week 1 Mon¶{DIPS}¶Week 1 Tue¶{SQUATS}¶Week 2 Mon¶{SQUATS}¶Week 2 Tue¶{DIPS}"
SECTIONS = f"Mon¶Skill:¶{SQUATS}¶WOD:¶{DIPS}¶Tue¶WOD:¶{SQUATS}"

DAYS = {
    "days in columns": (f"Mon|Tue\n{DIPS}|{SQUATS}", TWO_DAYS, [5, 6]),
    "a title above": (f"Hill Gym|<|<\n\n|Mon|Tue\n|{DIPS}|{SQUATS}", TWO_DAYS, [5, 6]),
    "when it was exported": (f"Exported: 2027-02-04\nMon|Tue\n{DIPS}|{SQUATS}", TWO_DAYS, [5, 6]),
    "a line a cell": ("Mon|Tue\nAMRAP 5|EMOM 6\n5 dips|6 squats", TWO_DAYS, [5, 6]),
    "fragments of lines": ("Mon|<|Tue|<\nAMRAP|5|EMOM|6\n5|dips|6|squats", TWO_DAYS, [5, 6]),
    "days in their cells": (f"Mon¶{DIPS}|Tue¶{SQUATS}", TWO_DAYS, [5, 6]),
    "an empty day and notes": (f"Mon|Tue|Wed|Notes\n{DIPS}|{SQUATS}||cap 9 if busy", TWO_DAYS, [5, 6]),
    "sections down the side": (f"|Mon|Tue\nSkill|{SQUATS}|-\nWOD|{DIPS}|{SQUATS}", SECTIONS, [11, 6]),
    "from right to left": (f"Tue|Mon|\n|{SQUATS}|Skill\n{SQUATS}|{DIPS}|WOD", SECTIONS, [11, 6]),
    "a focus": (f"|Mon|Tue\nFocus|Legs|{SQUATS}\nWorkout|{DIPS}", f"Mon¶// Focus: Legs¶{DIPS}¶Tue¶{SQUATS}", [5, 6]),
    "sections above their rows": (f"|Mon|Tue\nSkill\n|{SQUATS}\nWOD\n|{DIPS}|{SQUATS}", SECTIONS, [11, 6]),
    "a day a row": (f"Day|Skill|WOD\nMon|{SQUATS}|{DIPS}\nTue||{SQUATS}", SECTIONS, [11, 6]),
    "a day a row, from the right": (f"Workout|Day\n{DIPS}|Mon\n{SQUATS}|Tue", TWO_DAYS, [5, 6]),
    "a day a row, with no header": (f"Mon|{DIPS}\nTue|{SQUATS}", TWO_DAYS, [5, 6]),
    "workouts under any heading": (f"Day|Program\nMon|{DIPS}\nTue|{SQUATS}", TWO_DAYS, [5, 6]),
    "a line a row": ("Mon|AMRAP 5\n|5 dips\nTue|EMOM 6\n|6 squats", TWO_DAYS, [5, 6]),
    "a piece a row": (f"Day|Part|Details\nMon|Skill|{SQUATS}\nMon|WOD|{DIPS}\nTue|WOD|{SQUATS}", SECTIONS, [11, 6]),
    "merged days": (f"Day|Part|Details\nMon|Skill|{SQUATS}\n^|WOD|{DIPS}\nTue|WOD|{SQUATS}", SECTIONS, [11, 6]),
    "stacked weeks": (
        f"Week 1\nMon|Tue\n{DIPS}|{SQUATS}\n\nWeek 2 - deload\nMon|Tue\n{SQUATS}|{DIPS}",
        TWO_WEEKS,
        [5, 6, 6, 5],
    ),
    "banners under one header": (
        f"Mon|Tue\nWEEK 1|<\n{DIPS}|{SQUATS}\nWEEK 2|<\n{SQUATS}|{DIPS}",
        TWO_WEEKS,
        [5, 6, 6, 5],
    ),
    "a week a row": (f"Week|Mon|Tue\n1|{DIPS}|{SQUATS}\n2|{SQUATS}|{DIPS}", TWO_WEEKS, [5, 6, 6, 5]),
    "a week a column": (f"Day|Week 1|Week 2\nMon|{DIPS}|{SQUATS}\nTue|{SQUATS}|{DIPS}", TWO_WEEKS, [5, 6, 6, 5]),
    "a column of weeks": (
        f"Week|Day|Workout\n1|Mon|{DIPS}\n|Tue|{SQUATS}\n2|Mon|{SQUATS}\n|Tue|{DIPS}",
        TWO_WEEKS,
        [5, 6, 6, 5],
    ),
    "a dated week": (f"Week of 4 Jan 2027\nMon|Tue\n{DIPS}|{SQUATS}", f"Week of 4 Jan 2027¶{TWO_DAYS}", [5, 6]),
    "dates under weekdays": (
        f"Mon|Tue\n2027-01-04|2027-01-05\n{DIPS}|{SQUATS}",
        f"Mon 2027-01-04¶{DIPS}¶Tue 2027-01-05¶{SQUATS}",
        [5, 6],
    ),
    "dates beside weekdays": (
        f"Date|Day|Workout|Coach\n46391|Mon|{DIPS}|Sam\n5-Jan|Tue|{SQUATS}",
        f"Mon 2027-01-04¶{DIPS}¶// Coach: Sam¶Tue 5 Jan¶{SQUATS}",
        [5, 6],
    ),
    "short dates far apart": (f"Date|Workout\n1/4|{DIPS}\n1/25|{SQUATS}", f"WOD 1/4¶{DIPS}¶WOD 1/25¶{SQUATS}", [5, 6]),
    "a month": (
        f"January 2027\nWed|Thu|Fri\n30|31|1\n|{SQUATS}|{DIPS}\n6¶{SQUATS}|7|8",
        f"Thu 31 Dec 2026¶{SQUATS}¶Fri 1 Jan 2027¶{DIPS}¶6 Jan 2027¶{SQUATS}",
        [6, 5, 6],
    ),
    "a cell merged across the week": (
        f"|Mon|Tue\nWarm-up|3:00 row|<\nWOD|{DIPS}|{SQUATS}\nNotes|last time the cap was 20",
        f"Mon¶Warm-up:¶3:00 row¶WOD:¶{DIPS}¶// Notes: last time the cap was 20¶Tue¶Warm-up:¶3:00 row¶WOD:¶{SQUATS}",
        [8, 9],
    ),
    "a scaled version": (
        f"Day|Rx|Scaled\nMon|{DIPS}|AMRAP 4\nTue|{SQUATS}",
        f"Mon¶Rx:¶{DIPS}¶// Scaled: AMRAP 4¶Tue¶Rx:¶{SQUATS}",
        [5, 6],
    ),
    "the clock in columns": (
        "Day|Type|Minutes|Description\nMon|AMRAP|20|5 dips\nTue|For time|8|50 dips\nWed|EMOM|6|EMOM 6¶5 dips",
        "Mon¶AMRAP 20:00¶5 dips¶Tue¶For time, cap 8:00¶50 dips¶Wed¶// Minutes: 6¶EMOM 6¶5 dips",
        [20, 8, 6],
    ),
    "a length for each day": (
        "Day|Activity|Duration\nMon|Run|20:00\nTue|Row|15:00",
        "Mon¶20:00 Run¶Tue¶15:00 Row",
        [20, 15],
    ),
    "a column of caps": (
        "Day|Workout|Time cap\nMon|For time¶9 dips|12:00\nTue|For time¶8 dips|9",
        "Mon¶For time¶9 dips¶Cap 12:00¶Tue¶For time¶8 dips¶Cap 9:00",
        [12, 9],
    ),
    "stations under each day": (
        "Mon|<|Tue|<\nExercise|Work|Exercise|Work\nSki|30|Row|60",
        "Mon¶0:30 Ski¶Tue¶1:00 Row",
        [0.5, 1],
    ),
    "stations beside each day": (
        "Day|Exercise|Work|Rounds\nMon|Ski|0:30|3\n^|Row|0:30|^\nTue|Bike|1:00|2",
        "Mon¶(3)¶  0:30 Ski¶  0:30 Row¶Tue¶(2)¶  1:00 Bike",
        [3, 2],
    ),
}
HEADER = "Exercise|Work (s)|Rest (s)|Rounds"
CIRCUIT = "(3)¶  0:40 Ski¶  Rest 0:20¶  1:00 Row¶  Rest 0:30"
ONE_DAY = {
    "rounds of each": (
        f"{HEADER}\nSki|40|20|3\nRow|60|30|1\nTotal|100|50|4",
        "(3)¶  0:40 Ski¶  Rest 0:20¶1:00 Row¶Rest 0:30",
        [4],
    ),
    "the same rounds": (f"{HEADER}\nSki|40|20|3\nRow|60|30|3", CIRCUIT, [7]),
    "rounds said once": (f"{HEADER}\nSki|40|20|3\n\nRow|60|30", CIRCUIT, [7]),
    "units in the cells": ("Station|On|Off|Rounds\nSki|40s|20 sec|x3\nRow|1 min|:30|x3", CIRCUIT, [7]),
    "a row of units": ("Name|Work|Rest|Rounds\n|s|min|-\nSki|40|0.3334|3\nRow|60|0,5|3", CIRCUIT, [7]),
    "retyped as hours": (f"{HEADER}\nSki|0:40:00|0:20:00|3\nRow|1:00:00|0:30:00|3", CIRCUIT, [7]),
    "retyped as times of day": (f"{HEADER}\nSki|12:40:00 AM|12:20:00 AM|3\nRow|1:00:00 AM|12:30:00 AM|3", CIRCUIT, [7]),
    "true times": (f"{HEADER}\nSki|0:00:40|0:00:20|3\nRow|0:01:00|0:00:30|3", CIRCUIT, [7]),
    "a warm-up runs once": (
        f"{HEADER}\nWarm-up|300\nSki|40|20|3\nRow|60|30\nCool-down|120",
        f"5:00 Warm-up¶{CIRCUIT}¶2:00 Cool-down",
        [14.5],
    ),
    "rounds below the table": (
        "Exercise|Work\nSki|40\nRest between rounds|60\nRounds|2",
        "2 rounds¶0:40 Ski¶Rest 1:00 between rounds",
        [2.33],
    ),
    "two tables": (
        f"{HEADER}\nSki|60||2\n\nBlock B\n{HEADER}\nRow|30||4",
        "(2)¶  1:00 Ski¶Block B:¶(4)¶  0:30 Row",
        [4],
    ),
    "a circuit in one cell": (
        f"{HEADER}\nSki¶Row|40|20|3\nBike¶Dips|30||3",
        "(3)¶  0:40 Ski¶  Rest 0:20¶  0:40 Row¶  Rest 0:20¶(3)¶  0:30 Bike¶  0:30 Dips",
        [9],
    ),
    "a circuit in one row": ("Work|Rounds|Station 1|Station 2\n3.0E+01|2|Ski|Row", "(2)¶  0:30 Ski¶  0:30 Row", [2]),
    "tables side by side": ("Exercise|Work||Exercise|Work\nSki|30||Row|90", "0:30 Ski¶1:30 Row", [2]),
    "activities with their details": (f"Activity|Details\nGrind|{DIPS}", f"Grind:¶{DIPS}", [5]),
    "a cap among the notes": ("Workout|Notes\nFor time¶9 dips|12 min cap", "For time¶9 dips¶12 min cap", [12]),
    "stations across": ("Exercise|Ski|Row\nWork|30|60\nRounds|2", "2 rounds¶0:30 Ski¶1:00 Row", [3]),
    "a true hour": ("Activity|Duration\nRow|1:00:00", "1:00:00 Row", [60]),
    "only a timer": ("Work|Rest|Rounds\n20|10|8", "(8)¶  0:20 Work¶  Rest 0:10", [3.83]),
    "sets and reps": (
        "Exercise|Sets|Reps|Weight (kg)|Rest\nSquat|5|5|100|2:00\nCurl|3|2027-08-12\nDips||2006-12-09",
        "(5)¶  5 Squat @ 100 kg¶  Rest 2:00¶(3)¶  8-12 Curl¶12-9-6 Dips",
        [None],
    ),
    "a format for each block": (
        "Block|Format|Time|Exercise|Reps\nA|EMOM|10|Cleans|3\nB|AMRAP|12|Burpees|10\n|||Dips|8",
        "A:¶EMOM 10:00¶3 Cleans¶B:¶AMRAP 12:00¶10 Burpees¶8 Dips",
        [22],
    ),
    "minutes in turn": ("EMOM 8\nMin|Movement\n1|9 dips\n2|8 squats", "EMOM 8¶Min 1: 9 dips¶Min 2: 8 squats", [8]),
    "a running clock": (
        "Time|Activity\n0:00|AMRAP 5: 5 dips\n8:00|AMRAP 4: 5 squats",
        "At 0:00¶AMRAP 5: 5 dips¶At 8:00¶AMRAP 4: 5 squats",
        [12],
    ),
    "side by side": ("AMRAP 5|EMOM 6\n5 dips|6 squats", f"{DIPS}¶{SQUATS}", [11]),
    "a clock beside its work": ("AMRAP 5|5 dips\nEMOM|6|6|squats", f"{DIPS}¶{SQUATS}", [11]),
    "labels": (f"Skill|{SQUATS}\nWOD|AMRAP 5\n|5 dips", f"Skill:¶{SQUATS}¶WOD:¶{DIPS}", [11]),
    "a ladder retyped as a date": ("For time, cap 8\n12/9/2006\nDips", "For time, cap 8¶12-9-6¶Dips", [8]),
    "named workouts": (f"Name|Workout\nAda|{DIPS}\nBo|{SQUATS}", f"Ada:¶{DIPS}¶Bo:¶{SQUATS}", [5, 6]),
}
LAYOUTS = DAYS | ONE_DAY


@pytest.mark.parametrize(("art", "text", "clocks"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_table_comes_to_the_lines_that_a_coach_would_write(art, text, clocks):
    content = laid_out(art)
    assert (lines(content), minutes(content)) == (text, clocks)


@pytest.mark.parametrize(
    ("art", "text"),
    [
        (f"Day|CrossFit|HYROX\nMon|{DIPS}|{SQUATS}", f"Mon¶CrossFit:¶{DIPS}¶HYROX:¶{SQUATS}"),
        (f"Day|Class|WOD\nMon|Kids|{DIPS}\n|HYROX|{SQUATS}", f"Mon¶Class: Kids¶WOD:¶{DIPS}¶Class: HYROX¶WOD:¶{SQUATS}"),
        (f"Track|Mon|Tue\nForge|{DIPS}\nLift 45|{SQUATS}", f"Mon¶Class: Forge¶{DIPS}¶Class: Lift 45¶{SQUATS}"),
        (
            f"Day|Time|Class|Workout\nMon|6:00|Forge|{DIPS}\n|17:30|Forge|{SQUATS}",
            f"Mon¶Class: Forge 6:00 am¶{DIPS}¶Class: Forge 5:30 pm¶{SQUATS}",
        ),
        (f"|Mon|Tue\n6:00:00 am|{DIPS}\n17:30|{SQUATS}", f"Mon¶6:00 am:¶{DIPS}¶5:30 pm:¶{SQUATS}"),
        (f"Kids\nMon|Tue\n{DIPS}\n\nHYROX\nMon|Tue\n{SQUATS}", f"Kids - Mon¶{DIPS}¶HYROX - Mon¶{SQUATS}"),
    ],
)
def test_each_class_of_a_day_is_under_its_name(art, text):
    assert lines(laid_out(art)) == text


@pytest.mark.parametrize(
    ("tabs", "text"),
    [
        ({"Mon": DIPS, "Tue": SQUATS, "Read me": "Made by Sam\nin 2026", "Bests": "Sam|100|120"}, TWO_DAYS),
        ({"Week 1": f"Mon|Tue\n{DIPS}|{SQUATS}", "Wk 2": f"Mon|Tue\n{SQUATS}|{DIPS}"}, TWO_WEEKS),
        ({"4 Jan": f"Mon|Tue\n{DIPS}|{SQUATS}"}, f"Week of 4 Jan¶{TWO_DAYS}"),
        ({"1-4": f"Mon|Tue\n{DIPS}|{SQUATS}"}, f"Week of 1-4¶{TWO_DAYS}"),
        ({"Plan": f"Hill Gym, 4-8 Jan\nMon|Tue\n{DIPS}|{SQUATS}"}, f"Hill Gym, 4-8 Jan¶{TWO_DAYS}"),
        ({"Kids": f"Mon|Tue\n{DIPS}", "HYROX": f"Mon|Tue\n{SQUATS}"}, f"Kids - Mon¶{DIPS}¶HYROX - Mon¶{SQUATS}"),
    ],
)
def test_a_tab_names_a_day_a_week_or_a_class(tabs, text):
    content = laid_out(*(table(art, tab) for tab, art in tabs.items()))
    assert (lines(content), doubts(content)) == (text, [])


def test_a_tab_with_no_day_is_a_workout_of_its_own():
    content = laid_out(table(f"Mon|Tue\n{DIPS}|{SQUATS}", "Plan"), table("AMRAP 9\n9 dips", "Open gym"))
    assert (read_content("Plan.xlsx", content)[-1].name, minutes(content)) == ("Open gym", [5, 6, 9])


def test_old_dates_among_others_are_no_ladders():
    assert lines(laid_out(f"Date|Workout\n2019-01-05|{DIPS}\n2019-01-25|{SQUATS}")).startswith("2019-01-05¶")


@pytest.mark.parametrize(
    ("art", "doubt"),
    [
        (f"Mon|Tue|Wendsday\n{DIPS}|{DIPS}|{SQUATS}", '"Wendsday" names no day'),
        (f"Day|Workout\nMon|{DIPS}\nTusday|{SQUATS}", '"Tusday" is no day'),
        (f"Always warm up for 5 min\nMon|Tue\n{DIPS}|{SQUATS}", "is under no day"),
        (f"Mon|Tue\n{DIPS}|AMRAP 5¶#REF!", "the error #REF!"),
        ("Exercise|Work\nBag|3", "taken as 3 min"),
        ("Exercise|Work\nBag|0:30:00", "taken as 30 sec"),
        (f"{HEADER}\nSki|about 40|20|3", "no length of time"),
        (f"{HEADER}\nSki||20|3\nRow|30|30|2", '"Ski" has no time'),
        (f"{HEADER}\nSki|40|20|3\nRow", '"Row" has no time'),
        (f"{HEADER}\nSled¶push|40|20|3\nRow|30", "taken as two stations"),
        ("Time|Activity\n9:00|Row\n9:10|Lift\n9:25|Ski", '"Time" is not on the clock'),
        (f"{HEADER}\nSki|40|20|lots", "no number of rounds"),
        (f"{HEADER}\nSki|40|20|3\nRow|40|20\nBike|40|20|2", "goes round with the row above"),
        ("Exercise|Work|Changeover (s)\nSki|40|15", '"Changeover (s)" is not on the clock'),
    ],
)
def test_a_guess_gets_a_note_on_its_workout(art, doubt):
    last = read_content("Plan.xlsx", laid_out(art))[-1]
    assert any(doubt in note.text for note in last.notes)


def test_days_that_the_reader_runs_together_get_a_note():
    content = Content((NamedText("AMRAP 5\n5 dips\n\nEMOM 6\n6 squats", days=(1, 4)),))
    assert "Another day begins here" in read_content("Plan.xlsx", content)[0].notes[0].text


def test_a_note_stays_with_its_own_day():
    week = read_content("Plan.xlsx", laid_out(f"Mon|Tue|Wed\n{DIPS}|{DIPS}¶#N/A|{DIPS}"))
    assert [len(day.notes) for day in week] == [0, 1, 0]


@pytest.mark.parametrize(
    ("art", "cause", "keeps_its_text"),
    [
        ("Ski|40|20\nRow|30|30", "Put a row of headings above them", True),
        (f"Mon|Tue|Wed\n4|5|6\n{DIPS}", "Write the month above them", True),
        ("date|workout|part|outcome\n2027-01-04 06:00|Ada|AMRAP 5|completed", "own results", True),
        ("|Mon|Tue\n6:00|CrossFit|Tabata\n17:30|Yoga 45 min|HYROX", "timetable", False),
        ("Mon|Tue\n6am CrossFit¶7am Tabata|17:30 HYROX", "timetable", False),
        ("Day|Time|Class\nMon|6:00|CrossFit\nTue|7:00|Yoga", "timetable", False),
        ("Date|Name|Start|End\n2027-01-04|Sam|6:00|9:00", "timetable", False),
        ("Item|Qty|Weight\nKettlebell|6|16kg", "records", False),
    ],
)
def test_a_layout_that_is_not_understood_is_refused(art, cause, keeps_its_text):
    content = laid_out(art)
    assert cause in content.problem.text
    assert bool(content.text) == keeps_its_text


def test_no_shuffle_of_cells_raises():
    chance = random.Random(1)
    texts = [text for art, _, _ in LAYOUTS.values() for row in grid(art) for text in row] + [""] * 300
    for art, _, _ in [*LAYOUTS.values()] * 5:
        rows = [[chance.choice(texts) if chance.random() < 0.2 else text for text in row] for row in grid(art)]
        content = laid_out(table_of(rows, chance.choice(["", "Mon", None])))
        assert content.texts or content.problem


def test_the_manuals_tables_last_as_long_as_it_says():
    page = (Path(__file__).parents[3] / "docs/files.md").read_text(encoding="utf-8")
    examples = [part for part in page.split("\n\n") if "| EMOM 8<br>" in part or "| Plank |" in part]
    assert [minutes(open_file("a.md", example.encode())) for example in examples] == [[20, 19], [20, 19], [7.5]]
