"""A week in one file, and the day that a workout is for."""

import pytest

from appliance.ports.days import Day
from appliance.workout.days.file_names import read_name
from appliance.workout.length import workout_length
from appliance.workout.reader import read_text
from tests.workout.reading_helpers import shape

WEEK = """Squat block

Monday - Legs
AMRAP 5
6 dips

Tue: EMOM 4
Wednesday
Rest day
Thursday
EMOM 2:61
Friday
AMRAP
7 curls
"""


def test_each_day_is_read_alone_and_blamed_by_the_files_lines():
    monday, tuesday, thursday, friday = read_text(WEEK, "Week")
    assert (monday.name, monday.day, shape(monday)) == ("Monday - Legs", Day(weekday=0), "AMRAP 5:00 [6 dips]")
    assert (tuesday.day, shape(tuesday)) == (Day(weekday=1), "EMOM 4 []")
    assert (thursday.name, thursday.error.line) == ("Thursday", 11)
    assert [note.line for note in friday.notes] == [13]
    assert read_text(friday.source, "Friday")[0].parts == friday.parts


def test_one_day_with_a_workout_is_named_after_the_file():
    (only,) = read_text("Saturday\nAMRAP 5\n6 dips\nSunday\nRest day", "Weekend")
    assert (only.name, only.day) == ("Weekend", Day(weekday=5))


def test_a_day_with_no_workout_is_no_part_of_the_only_day_with_one():
    (only,) = read_text("Monday\nYoga with Kim\nTuesday\nEvery 2:30 x 4\n3 cleans", "Week")
    assert (only.day, len(only.parts), workout_length(only, False)) == (Day(weekday=1), 1, 600)


def written(day):
    return day and (day.year, day.month, day.day, day.weekday)


def days_of(text, name="Test"):
    return [written(workout.day) for workout in read_text(text, name)]


def tracks_of(text, name="Test"):
    return [(workout.track, workout_length(workout, False) // 60) for workout in read_text(text, name)]


@pytest.mark.parametrize(
    ("day", "headings"),
    {
        (2031, 4, 9, None): ["2031-04-09", "310409", "9 Apr 2031", "Apr. 9, 2031", "9-Apr-31", "2031/4/9"],
        (2031, 4, 23, None): ["WOD 23.04.2031", "4-23-31", "4/23/31"],
        (2031, 4, 9, 2): ["Wednesday 9/4/31", "Wednesday\n9 April 2031"],
        (None, 4, 9, 2): ["## Wed, April 9th", "HYROX - Wed, Apr 9", "Northside Barbell - Wed 9 Apr"],
        (None, 1, 14, None): ["1/14", "14-Jan", "14th of January", "14/1 - Legs", "Jan14"],
        (None, 1, 14, 3): ["1/14 Thursday", "Thursday 14.01."],
        (None, None, 19, 1): ["Day 7 - Tuesday 19th"],
        (None, None, None, 4): ["Bootcamp Friday", "Sandbag Friday", "Friday's WOD", "Friday: 12/9 cal row"],
        None: [
            "Day 3",
            "Sun salutations",
            "12-9-6",
            "10-20-30",
            "27.1",
            "Good Friday",
            "Friday is bring-a-friend day!",
        ],
    }.items(),
)
def test_the_day_of_a_heading(day, headings):
    found = {heading: days_of(f"{heading}\nAMRAP 5\n6 dips") for heading in headings}
    assert found == {heading: [day] for heading in headings}


@pytest.mark.parametrize(
    ("day", "names"),
    {
        (2027, 1, 14, None): ["2027_01_14", "1-14-27", "14.1.27", "WOD 2027-1-14", "20270114 legs", "01 14 2027"],
        (2027, 1, 17, None): ["01172027", "WOD 17012027"],
        (None, 1, 14, None): ["Jan14", "14-Jan", "1-14", "wod_1_14", "14.01"],
        (None, 1, 14, 3): ["HYROX - Thu, Jan 14"],
        (None, None, None, 4): ["friday", "Bootcamp Friday", "FridayWOD", "Kids Fri", "Week 3 Friday"],
        None: ["21-15-9", "10-20-30", "Open 27.1", "27.1", "Tabata 20-10", "Kids 5-8", "Sun run", "May 5k", "Week 1-2"],
    }.items(),
)
def test_the_day_of_a_files_name(day, names):
    assert {name: days_of("AMRAP 5", name) for name in names} == {name: [day] for name in names}


def test_a_name_may_give_several_weekdays():
    assert [read_text("AMRAP 5", name)[0].day.weekdays for name in ("Mon Wed Fri", "Tue-Thu")] == [(0, 2, 4), (1, 2, 3)]


@pytest.mark.parametrize(
    ("heading", "name", "words"),
    [
        ("Feb 30", "Test", "no such date"),
        ("", "2027-02-30", "no such date"),
        ("Monday 5 Jan 2027", "Test", "no Monday"),
        ("9/4/31", "Test", "first or last"),
    ],
)
def test_a_date_that_cannot_be_placed_as_written_gets_a_note(heading, name, words):
    (workout,) = read_text(f"{heading}\nAMRAP 5\n6 dips", name)
    assert (workout.notes, words in workout.day_note.text) == ((workout.day_note,), True)


@pytest.mark.parametrize("dates", [("3/4/31", "4/4/31"), ("4/3/31", "4/4/31"), ("4/3", "4/4"), ("3.4", "4.4")])
def test_dates_that_read_either_way_lie_close_together(dates):
    week = read_text("".join(f"{date}\nAMRAP 5\n" for date in dates), "Test")
    assert [(workout.day.month, workout.day.day, workout.notes) for workout in week] == [(4, 3, ()), (4, 4, ())]


def test_dates_in_any_mix_of_spellings_divide_a_file_and_are_no_reps():
    headings = ("12/31", "1/1 Friday", "2-Jan", "1-4-27", "Tuesday 5th")
    week = read_text("".join(f"{heading}\nAMRAP 5\n6 dips\n" for heading in headings), "Test")
    assert [(workout.day.day, shape(workout)) for workout in week] == [
        (n, "AMRAP 5:00 [6 dips]") for n in (31, 1, 2, 4, 5)
    ]


@pytest.mark.parametrize(
    "middle",
    [
        "Saturday is bring-a-friend day!",
        "Saturday: we are closed",
        "Saturday - bring a friend along!",
        "Compare to\n2 Nov 2026",
        "Last done:\n11/02/2026",
        *("Dec 28", "12/14/2026", "Monday 6 July 2026", "Saturday, January 23: in-house competition"),
        "Same as last Tuesday",
        "// Friday",
        "Wednesday Endurance for Open Gym",
        "1.5-pood swings",
        "12/9",
        "10-20-30",
        "Weightlifting",
        "CrossFit",
        *("Fitness\nAMRAP 6\nPerformance\nAMRAP 7\nCompetitor", "Rx\nAMRAP 6\nScaled", "Masters\nAMRAP 6\nTeens"),
        "GYMNASTICS\nEMOM 6\nENDURANCE\nEMOM 7\nEXTRA WORK",
        "Heat 1 9:00am\nAMRAP 6\nHeat 2 9:30am",
    ],
)
def test_a_posts_own_lines_do_not_divide_it(middle):
    text = f"Monday, January 4\nA. Every 2:00 x 5\n3 squats\n{middle}\n\nB. AMRAP 12\n10 burpees"
    assert days_of(text) == [(None, 1, 4, 0)]


@pytest.mark.parametrize("second", ["Tuesday", "Jan 5", "Tuesday Last Man Standing", "Tuesday - Don't stop!"])
@pytest.mark.parametrize("above", ["// cap 20 last time", "30s off, 30s on"])
def test_no_day_is_lost_to_the_line_above_it_or_to_its_motto(above, second):
    assert len(read_text(f"Monday\nAMRAP 5\n{above}\n{second}\nAMRAP 6\nWednesday\nAMRAP 7", "Test")) == 3


def test_the_date_of_an_earlier_attempt_is_no_heading_but_a_log_may_run_backwards():
    assert len(read_text("270114\nAMRAP 5\n6 dips\n250616\nEMOM 6", "Test")) == 1
    assert len(read_text("270114\nAMRAP 5\n270113\nEMOM 6\n260901\nEMOM 7\n260831\nEMOM 8", "Test")) == 4


@pytest.mark.parametrize(
    ("second", "noted"),
    {
        "Dec 14": [False],
        "2026-12-14": [False],
        "Monday 6 July 2026": [False],
        "Monday, December 14, 2026": [False, True],
        "Saturday, January 23, 2027: in-house competition": [False, True],
        "Feb 26": [False, True],
        "Monday, January 18, 2027": [False, False],
        "Monday, January 4, 2027": [False, False],
        "Jan 12": [False, False],
    }.items(),
)
def test_a_date_far_from_the_one_above_is_a_mention_or_a_day_or_else_noted(second, noted):
    read = read_text(f"Monday, January 11, 2027\nEMOM 10\n3 cleans\n\n{second}\n\nAMRAP 12\n10 burpees", "Test")
    assert [bool(workout.day_note) for workout in read] == noted


@pytest.mark.parametrize("title", ["Jan 11 - Jan 15", "Programming 11-15 January", "January 11th to 17th, 2027"])
def test_a_range_of_dates_above_weekdays_is_their_week(title):
    week = read_text(f"{title}\n\nMonday\nAMRAP 5\nTuesday\nAMRAP 6", "Test")
    assert [workout.day for workout in week] == [Day(None, 1, 11, weekday, week_of=True) for weekday in (0, 1)]


@pytest.mark.parametrize("title", ["Holiday Dec 24-26", "We are closed Jan 18-22"])
def test_a_notice_above_weekdays_is_not_their_week(title):
    assert days_of(f"{title}\n\nMonday\nAMRAP 5\nTuesday\nAMRAP 6") == [(None, None, None, n) for n in (0, 1)]


def test_days_with_titles_divide_a_file():
    text = "Our week\nby Jo\nin 4 moods\nMonday Madness\nAMRAP 5\nSandbag Sunday\nAMRAP 6"
    assert [day[3] for day in days_of(text) if day] == [0, 6]


def test_the_only_day_with_a_workout_gives_the_day():
    assert days_of("Monday\nRest day\nTuesday\nAMRAP 5\n6 dips") == [(None, None, None, 1)]


def test_a_lifting_cycles_weeks_do_not_move_the_days_around_them():
    text = "Monday\nEMOM 5\nWeek 3 of the squat cycle\nTuesday\nEMOM 6\nWeek 1: 70%\nWeek 2: 75%\nFriday\nEMOM 7"
    assert [(workout.name, workout.day.week) for workout in read_text(text, "Test")] == [
        (name, None) for name in ("Monday", "Tuesday", "Friday")
    ]


def test_a_workout_on_its_headings_line_is_whole():
    assert list(map(shape, read_text("Mon:\t:30 Plank\nTue -  1:00 Row", "Test"))) == [
        shape(read_text(text, "Test")[0]) for text in (":30 Plank", "1:00 Row")
    ]


def test_opening_hours_below_a_post_are_no_workouts():
    assert (
        len(
            read_text(
                "Monday\nAMRAP 12\n10 burpees\n\nThursday: 9am\nFriday: closed\nSaturday: 8am and 10am only", "Test"
            )
        )
        == 1
    )


def test_class_names_under_a_day_are_its_tracks():
    day = "\n\nCROSSFIT\nWeightlifting\nEMOM 6\nHYROX\nAMRAP 7\nENDURANCE\nAMRAP 8\nKIDS (4:15pm)\nAMRAP 9\n"
    week = read_text(f"Monday{day}Tuesday{day}", "Week")
    assert tracks_of(f"Monday{day}Tuesday{day}") == [("CROSSFIT", 6), ("HYROX", 7), ("ENDURANCE", 8), ("KIDS", 9)] * 2
    assert (week[3].name, week[3].times, week[3].first_line) == ("Monday KIDS", (16 * 60 + 15,), 10)


@pytest.mark.parametrize(
    ("text", "name", "tracks"),
    [
        ("CrossFit:\nAMRAP 5\nHYROX:\nAMRAP 6", "Monday", [("CrossFit", 5), ("HYROX", 6)]),
        ("Monday\nAMRAP 5\nKids class, 4pm\nAMRAP 6", "WOD", [("", 5), ("Kids", 6)]),
        ("Monday\n6am\nAMRAP 5\n5:30pm Forge\nAMRAP 6", "WOD", [("6am", 5), ("Forge", 6)]),
        ("Monday\nWarm-up\n2:00 Row\n\nCrossFit\nAMRAP 5\nHYROX\nAMRAP 6", "WOD", [("CrossFit", 7), ("HYROX", 8)]),
        ("Kids\nMon\nAMRAP 5\nTue\nAMRAP 6\nHYROX\nMon\nAMRAP 7", "Week", [("Kids", 5), ("Kids", 6), ("HYROX", 7)]),
        ("Kids - Monday\nAMRAP 5\nMonday (HYROX)\nAMRAP 6", "Week", [("Kids", 5), ("HYROX", 6)]),
        ("Mon\nAMRAP 5\nTue\nAMRAP 6", "Bootcamp week 3", [("Bootcamp", 5), ("Bootcamp", 6)]),
        ("Monday\nClass: Forge\nAMRAP 5\nClass: Lift 45\nAMRAP 6", "WOD", [("Forge", 5), ("Lift 45", 6)]),
        ("CrossFit\nAMRAP 5\n\nHYROX\nAMRAP 6", "No day", [("", 11)]),
    ],
)
def test_the_ways_to_name_tracks(text, name, tracks):
    assert tracks_of(text, name) == tracks


@pytest.mark.parametrize(
    ("line", "times"),
    [("Kids 4:15pm", [975]), ("Kids 16:15", [975]), ("Kids (6, 7 & 9am)", [360, 420, 540]), ("Kids 11-12pm", [660])],
)
def test_the_times_of_a_class(line, times):
    assert list(read_text(f"Monday\nHYROX\nAMRAP 5\n{line}\nAMRAP 6", "Test")[1].times) == times


def test_weeks_in_one_file_are_numbered_or_dated_or_else_noted():
    days = "Monday\nAMRAP 5\nTuesday\nAMRAP 6\n"
    numbered = read_text(f"Week 1\n{days}WEEK 2 - deload\n{days}", "Block")
    assert [(each.name, each.day.week, shape(each)) for each in numbered[1:3]] == [
        ("Week 1 Tuesday", 1, "AMRAP 6:00 []"),
        ("Week 2 Monday", 2, "AMRAP 5:00 []"),
    ]
    for text, name in ((f"Week of Jan 11\n{days}", "Block"), (days, "w/c 11 Jan"), (days, "Jan 11-15")):
        assert read_text(text, name)[1].day == Day(None, 1, 11, 1, week_of=True)
    assert [bool(workout.day_note) for workout in read_text(days * 2, "Block")] == [True] * 4


def test_in_markdown_with_fences_a_day_without_one_has_no_workout():
    text = "# Mon\n```wod\n1:00 Ski\n```\n# Tue\nAMRAP 5\n# Wed\n```wod\n2:00 Ski\n```"
    assert [workout.name for workout in read_text(text, "Test", markdown=True)] == ["Mon", "Wed"]


@pytest.mark.parametrize("first", ["Monday", "Monday, January 11", "2027-01-11"])
@pytest.mark.parametrize(
    "second", ["Friday 1/8", "Jan 16: Team comp", "Sat partner WOD 2", "Jan 15 - Friday Night Lights"]
)
def test_a_day_that_is_written_like_no_other_and_is_out_of_turn_gets_a_note(first, second):
    read = read_text(f"{first}\nEMOM 10\n3 cleans\n\n{second}\n\nAMRAP 12\n10 burpees", "Test")
    assert [bool(workout.day_note) for workout in read] in ([False], [False, True])


@pytest.mark.parametrize("remark", ["Friday 1/8", "Jan 16: Team comp", "Tomorrow: Tuesday", "Events\nSaturday: yoga"])
def test_a_day_that_is_mentioned_under_a_heading_does_not_take_its_workout(remark):
    assert days_of(f"Monday, January 11\n{remark}\n\nAMRAP 12\n10 burpees") == [(None, 1, 11, 0)]


def test_a_date_at_the_top_is_held_against_the_weekday_of_the_files_name():
    assert days_of("Jan 8\nAMRAP 5", "Monday") == [(None, 1, 8, 0)]


def test_small_numbers_with_a_common_factor_are_a_date_and_no_reps():
    assert [days_of(f"{heading}\nAMRAP 5") for heading in ("3/9", "12/9")] == [[(None, 3, 9, None)], [None]]


def test_a_date_that_is_the_same_either_way_gets_no_note():
    assert read_text("2/2/27\nAMRAP 5", "Test")[0].notes == ()


def test_dates_that_lie_months_apart_either_way_settle_no_order():
    read = read_text("3/4/27\nAMRAP 5\n7/9/27\nAMRAP 6", "Test")
    assert ["first or last" in workout.day_note.text for workout in read] == [True, True]


@pytest.mark.parametrize(("name", "day"), [("Fri 0122", 22), ("Fri 0630", None), ("WOD 0630", 30)])
def test_four_digits_in_a_file_s_name_are_a_date_unless_they_are_an_hour_beside_a_weekday(name, day):
    assert read_name(name).day.day == day


@pytest.mark.parametrize(("name", "weekdays"), [("Heavy Sunday squats", (6,)), ("Sun salutations", ())])
def test_among_other_words_only_a_weekday_that_is_also_a_word_is_no_day(name, weekdays):
    assert (read_name(name).day or Day()).weekdays == weekdays
