"""A gym's weeks with one stick: what GO starts, from real files through the real store. 4 January is a Monday."""

from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from appliance.calendar import Calendar, Choice, Reason, for_go
from appliance.library.stick import workout_files
from appliance.library.workouts.catalog import Catalog
from drivers.stick.files import FolderStick
from tests.library.bench import fill, plug

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")


def january(day, hour=18):
    return datetime(2027, 1, day, hour)


def post(word, minutes=10):
    return f"AMRAP {minutes}\n10 {word}\n"


def week(word, headings=DAYS, minutes=10):
    return "\n".join(f"{heading}\n{post(f'{word}{n}', minutes)}" for n, heading in enumerate(headings, 1))


class Gym:
    def __init__(self, store, stick):
        self.store, self.stick = store, stick

    def bring(self, day, files, hour=18, gone=(), **job):
        for name in gone:
            (self.stick / name).unlink()
        self.said = plug(self.store, fill(self.stick, files, january(day, hour)), january(day, hour), **job)
        return self

    def offered(self, day, hour=6):
        return Calendar(Catalog(self.store).entries(january(day, hour))).on_offer(january(day, hour))

    def word(self, scheduled):
        return Catalog(self.store).find(scheduled.entry.name).source.split()[-1]

    def tracks(self, day):
        return [self.word(each) for each in self.offered(day)]

    def go(self, *days, hour=6, choice=None):
        offers = [(self.offered(day, hour), january(day, hour)) for day in days]
        return [self.word(for_go(offered, now, choice)) if offered else None for offered, now in offers]

    @property
    def report(self):
        return (self.stick / "gymwall-report.txt").read_text("utf-8-sig")


@pytest.fixture
def gym(store, stick):
    return Gym(store, stick)


def test_a_retest_of_an_earlier_monday_is_taken(gym):
    for sunday, word in ((3, "oak"), (10, "elm"), (17, "oak")):
        assert gym.bring(sunday, {"Monday.txt": post(word)}).go(sunday + 1) == [word]


def test_settings_that_were_had_before_are_taken_when_saved_anew(gym):
    for hour, sound in enumerate(("off", "horn", "off")):
        assert gym.bring(4, {"gymwall.toml": f'[panel]\nsound = "{sound}"'}, hour).said.outcome.title == "New settings"


def test_an_old_stick_reverts_nothing_nor_does_a_copy_of_it(gym, store, tmp_path):
    old = {"Monday.txt": post("oak")}
    plug(store, fill(tmp_path / "old", old, january(3)), january(3))
    gym.bring(10, {"Monday.txt": post("elm")})
    for folder in (tmp_path / "old", fill(tmp_path / "copy", old, january(3))):
        assert plug(store, folder, january(11)).outcome.title == "Nothing new"
    assert gym.go(11) == ["elm"]


def test_a_laptop_with_a_wrong_clock_locks_nothing_out(gym, store, stick):
    for word, saved in (("oak", datetime(2035, 1, 1)), ("elm", datetime(1980, 1, 1)), ("oak", january(3))):
        plug(store, fill(stick, {"Monday.txt": post(word)}, saved), january(3))
        assert [(gym.word(each), each.reason) for each in gym.offered(4)] == [(word, Reason.WEEKDAY)]


def test_a_weekday_stands_and_is_called_old_from_its_second_week(gym):
    gym.bring(3, {"Week.txt": week("oak")})
    assert [gym.offered(day)[0].reason for day in (8, 11, 29)] == [Reason.WEEKDAY, *[Reason.EARLIER_WEEK] * 2]


@pytest.mark.parametrize("gone", [[], ["old"]])
@pytest.mark.parametrize(
    "names", [("Week 12", "Week 13"), ("wk 52 - Legs", "wk 1 - Arms"), ("Week of Jan 4", "Week of Jan 11")]
)
def test_next_week_brought_on_thursday_leaves_this_friday_alone(gym, names, gone):
    old, new = (f"{name}.txt" for name in names)
    gym.bring(3, {old: week("oak")}).bring(7, {new: week("elm")}, 12, gone=[old] * len(gone))
    assert [gym.tracks(day) for day in (8, 11, 22)] == [["oak5"], ["elm1"], ["elm5"]]
    assert gym.said.outcome.lines[0] == f"{names[1]}: 11-15 Jan"
    assert f"{new}: Mon 11 Jan to Fri 15 Jan 2027, then weekly" in gym.report


@pytest.mark.parametrize("banners", [("Week 1", "Week 2", "Week 3"), ("Week of Jan 4", "Week of Jan 11", "W/c Jan 18")])
def test_one_file_that_is_written_over_each_thursday_keeps_its_friday_and_takes_mends(gym, banners):
    for day, banner, word in zip((3, 7, 14), banners, ("oak", "elm", "ash"), strict=True):
        gym.bring(day, {"Plan.txt": f"{banner}\n{week(word)}"}, 12)
        assert gym.tracks(day + 1) == [{3: "oak1", 7: "oak5", 14: "elm5"}[day]]
    gym.bring(18, {"Plan.txt": f"{banners[2]}\n{week('ash').replace('ash2', 'fir')}"})
    assert [gym.tracks(day) for day in (19, 20)] == [["fir"], ["ash3"]]


def test_a_week_under_another_name_waits_behind_this_one_and_then_replaces_it(gym):
    gym.bring(3, {"Legs.txt": week("oak")}).bring(7, {"Arms.txt": week("elm")}).bring(7, {"Wed.txt": post("ash")})
    assert [gym.tracks(day) for day in (8, 11, 13)] == [["oak5", "elm5"], ["elm1"], ["ash", "elm3"]]


def test_one_day_saved_on_thursday_is_for_tomorrow(gym):
    assert gym.bring(3, {"Week.txt": week("oak")}).bring(7, {"Friday.txt": post("elm")}).go(8) == ["elm"]


@pytest.mark.parametrize("numbers", [(9, 10, 11), (52, 53, 1)])
def test_a_block_runs_in_the_order_of_its_numbers(gym, numbers):
    gym.bring(
        3, {f"Week {number}.txt": week(word) for number, word in zip(numbers, ("oak", "elm", "ash"), strict=True)}
    )
    assert gym.go(4, 12, 20, 28) == ["oak1", "elm2", "ash3", "ash4"]


def test_weeks_in_one_file_run_in_turn_also_as_it_grows(gym):
    gym.bring(3, {"Block.txt": f"Week 1\n{week('oak')}"})
    gym.bring(7, {"Block.txt": f"Week 1\n{week('oak')}\nWeek 2\n{week('elm')}\nWeek 3\n{week('ash')}"})
    assert [gym.tracks(day) for day in (8, 11, 18)] == [["oak5"], ["elm1"], ["ash1"]]


def test_a_forgotten_week_goes_between_its_neighbours(gym):
    gym.bring(3, {"Week 1.txt": week("oak"), "Week 3.txt": week("ash")}).bring(5, {"Week 2.txt": week("elm")})
    assert gym.go(6, 11, 18) == ["oak3", "elm1", "ash1"]


def test_neither_import_again_nor_a_mended_week_moves_anything(gym):
    gym.bring(3, {"Week 1.txt": week("oak")}).bring(10, {"Week 2.txt": week("elm")})
    assert gym.bring(11, {}, again=True).go(12) == ["elm2"]
    assert gym.bring(19, {"Week 1.txt": week("oak", minutes=12)}).go(20) == ["elm3"]


def test_weeks_that_are_written_anew_begin_the_next_round(gym):
    gym.bring(3, {"Week 1.txt": week("oak"), "Week 2.txt": week("elm")})
    gym.bring(14, {"Week 1.txt": week("ash")}).bring(21, {"Week 2.txt": week("fir")})
    assert gym.go(18, 22, 25) == ["ash1", "ash5", "fir1"]


def test_an_earlier_week_copied_to_a_new_number_is_a_retest(gym, store, stick):
    gym.bring(3, {"Week 1.txt": week("oak")}).bring(10, {"Week 2.txt": week("elm")})
    plug(store, fill(stick, {"Week 3.txt": week("oak")}, january(3)), january(17))
    assert gym.go(18) == ["oak1"]


@pytest.mark.parametrize(("said_on", "then"), [(5, ["elm2", "ash1", "ash1"]), (9, ["oak2", "elm1", "ash1"])])
def test_the_coach_can_say_this_week_and_the_others_follow(gym, store, said_on, then):
    gym.bring(3, {"Week 1.txt": week("oak"), "Week 2.txt": week("elm"), "Week 3.txt": week("ash")})
    catalog = Catalog(store)
    catalog.use_this_week("Friday (Week 2)", january(said_on).date())
    catalog.save()
    assert gym.go(5, 11, 18) == then


def test_a_day_that_a_file_no_longer_has_leaves_the_calendar_but_a_broken_one_stays(gym, store):
    gym.bring(3, {"Week.txt": week("oak", ("Monday - Legs", "Tuesday", "Wednesday", "Thursday"))})
    gym.bring(10, {"Week.txt": week("elm", ("Monday - Arms", "Thursday")) + "\nWednesday\n4:00 Row\n2:99 Ski"})
    assert [gym.tracks(day) for day in (11, 12, 13)] == [["elm1"], [], ["oak3"]]
    assert Catalog(store).find("Monday - Legs")


def test_a_file_of_dates_that_is_written_over_keeps_the_dates_before_its_new_ones(gym):
    gym.bring(3, {"WODs.txt": week("oak", ("Jan 7", "Jan 8", "Jan 12 - Legs"))})
    gym.bring(7, {"WODs.txt": week("elm", ("Jan 11", "Jan 12 - Arms"))})
    assert [gym.tracks(day) for day in (8, 11, 12)] == [["oak2"], ["elm1"], ["elm2"]]


def test_a_date_beats_the_weekday_of_its_own_class_only(gym):
    gym.bring(3, {"Jan 11.txt": post("oak")}).bring(10, {"Monday.txt": post("elm"), "Kids Monday.txt": post("ash")})
    assert [gym.tracks(day) for day in (11, 18)] == [["oak", "ash"], ["elm", "ash"]]


@pytest.mark.parametrize(
    ("others", "on", "noted"),
    [({}, 2, True), ({"13-1.txt": post("elm")}, 2, False), ({"3-1.txt": post("elm")}, 2, False)],
)
def test_the_stick_settles_day_and_month_or_else_the_nearest_coming_date_is_noted(gym, others, on, noted):
    gym.bring(1, {"2-1.txt": post("oak")} | others)
    assert gym.go(on) == ["oak"]
    assert ("Taken as Sat 2 Jan, not Mon 1 Feb" in gym.report, "to check" in gym.said.outcome.title) == (noted, noted)


def test_a_weekday_settles_a_date_or_else_contradicts_it_aloud(gym):
    gym.bring(3, {"Mon 1-4.txt": post("oak"), "Monday Jan 12.txt": post("elm")})
    assert (gym.go(4, 12), gym.said.outcome.title) == (["oak", "elm"], "2 new, 1 to check")
    assert "Tue 12 Jan 2027, which is no Monday" in gym.said.details[0]


def test_each_class_may_come_on_a_stick_of_its_own(gym, store, tmp_path):
    gym.bring(3, {"HYROX.txt": week("oak")})
    plug(store, fill(tmp_path / "other", {"CrossFit.txt": week("elm")}, january(3)), january(3))
    assert gym.tracks(4) == ["elm1", "oak1"]


def test_a_chosen_track_holds_for_later_days_but_not_against_a_date(gym):
    gym.bring(3, {"CrossFit.txt": week("oak"), "HYROX.txt": week("elm"), "Jan 6.txt": post("ash")})
    choice = Choice.of(gym.offered(4)[1].entry, january(4, 7))
    assert gym.go(5, 6, 7, choice=choice) == ["elm2", "ash", "elm4"]


def test_a_chosen_track_holds_against_another_classs_dates(gym):
    gym.bring(3, {"HYROX.txt": week("oak"), "CrossFit.txt": week("elm", ("Jan 4", "Jan 6"))})
    choice = Choice.of(gym.offered(4)[1].entry, january(4, 7))
    assert gym.bring(5, {"CrossFit.txt": week("ash", ("Jan 4", "Jan 6"))}).go(6, choice=choice) == ["oak3"]


def test_a_lone_workout_leads_until_a_day_with_its_own_begins(gym):
    gym.bring(3, {"Week.txt": week("oak")}).bring(8, {"Special.txt": post("elm")}, 5)
    assert gym.go(8, 9, 10, 11, 16) == ["elm", "elm", "elm", "oak1", None]
    assert gym.bring(12, {"One.txt": post("ash"), "Two.txt": post("fir")}, 5).go(12) == ["oak2"]


def test_a_stick_that_was_read_before_the_clock_was_set_is_placed_once_it_is(gym, store, stick):
    fill(stick, {"Week 1.txt": week("oak"), "Week 2.txt": week("elm"), "Jan 5.txt": post("ash")}, january(3))
    assert plug(store, stick, None).outcome.lines == ("Set the clock to place them",)
    assert gym.go(4, 5, 11) == ["oak1", "ash", "elm1"]
    assert "Week 2.txt: Mon 11 Jan" in gym.bring(4, {}).report


def test_an_unchanged_sticks_files_are_not_opened_even_for_a_new_report(gym, monkeypatch):
    files = {
        "Week.txt": week("oak"),
        "Shopping.txt": "6 eggs",
        "Scan.pdf": "%PDF",
        "gymwall.toml": "[panel]\nhours = 12",
    }
    gym.bring(3, files)
    opened, read = [], FolderStick.read
    monkeypatch.setattr(FolderStick, "read", lambda stick, path, most: opened.append(path) or read(stick, path, most))
    gym.bring(4, {"Extra.txt": post("elm")})
    assert [path for path in opened if not path.startswith("gymwall-")] == ["Extra.txt"]
    assert all(words in gym.report for words in ("oak5", "Shopping.txt: It does not look", "Scan.pdf: "))


def test_the_report_gives_the_coming_days_and_explains_no_week_that_is_over(gym):
    gym.bring(3, {"Week 1.txt": week("oak")}).bring(10, {"Week 2.txt": week("elm")}).bring(
        12, {"Jan 13.txt": post("ash")}
    )
    assert "Tue 12 Jan  Tuesday (Week 2)\nWed 13 Jan  Jan 13\n" in gym.report
    assert [words in gym.report for words in ("Week 1.txt: Mon 4 Jan", "oak1", "elm1")] == [True, False, True]


def test_a_file_over_a_limit_is_refused_by_name_but_a_large_brochure_is_passed_over(gym, monkeypatch):
    monkeypatch.setattr(workout_files, "most_bytes", lambda name: 100)
    monkeypatch.setattr("appliance.workout.files.most_bytes", lambda name: 100)
    gym.bring(3, {"Huge.docx": "x" * 200, "Manual.pdf": "%PDF" * 50, "Monday.txt": post("oak")})
    assert (gym.said.outcome.title, gym.said.outcome.lines[-1]) == ("1 new, 1 to check", "1 passed over")
    assert [line.partition(":")[0] for line in gym.said.details] == ["Huge.docx", "Manual.pdf"]


def changed(store, name):
    catalog = Catalog(store)
    workout = catalog.find(name)
    (part,) = workout.parts
    shorter = replace(part, statements=(replace(part.statements[0], seconds=420),), written=part)
    catalog.change(name, (shorter,), workout.revision)
    catalog.save()
    return (shorter,)


def test_the_coachs_changes_are_reported_and_last_until_the_file_is_saved_anew(gym, store):
    gym.bring(3, {"Monday.txt": post("oak")})
    parts, of_cindy = changed(store, "Monday"), changed(store, "Cindy")
    assert "Monday: Part 1: AMRAP 10:00 was changed to AMRAP 7:00" in gym.bring(4, {}).report
    gym.bring(4, {}, again=True)
    assert (Catalog(store).changed_parts("Monday"), Catalog(store).entries()[0].summary) == (parts, "AMRAP 7:00")
    gym.bring(10, {"Monday.txt": post("oak")})
    assert (Catalog(store).changed_parts("Monday"), Catalog(store).changed_parts("Cindy")) == ((), of_cindy)


def test_a_change_to_a_text_that_has_since_been_replaced_is_not_kept(gym, store):
    gym.bring(3, {"Monday.txt": post("oak")})
    catalog = Catalog(store)
    loaded = catalog.find("Monday")
    gym.bring(4, {"Monday.txt": post("elm")})
    catalog.change("Monday", loaded.parts, loaded.revision)
    assert catalog.changes() == {}


@pytest.mark.parametrize(
    ("second", "gone"),
    [("Plan.txt", []), ("Plan (1).txt", []), ("Plan (1).txt", ["Plan.txt"]), ("Arms.txt", ["Plan.txt"])],
)
def test_next_week_with_no_number_leaves_this_friday_alone(gym, second, gone):
    gym.bring(3, {"Plan.txt": week("oak")}).bring(7, {second: week("elm")}, 12, gone=gone)
    assert gym.said.outcome.lines[0].endswith(": 11-15 Jan")
    gym.bring(7, {second: week("elm").replace("elm2", "fir")}, 13)
    assert gym.go(7, 8) == ["oak4", "oak5"]
    assert [gym.tracks(day) for day in (11, 12, 15)] == [["elm1"], ["fir"], ["elm5"]]


def test_one_file_with_no_number_serves_week_after_week(gym):
    gym.bring(3, {"Plan.txt": week("oak")}).bring(7, {"Plan.txt": week("elm", DAYS[:4])}).bring(7, {}, 19, again=True)
    assert [gym.tracks(day) for day in (8, 14, 15)] == [["oak5"], ["elm4"], []]
    gym.bring(14, {"Plan.txt": week("ash")}, 12)
    assert [gym.tracks(day) for day in (14, 15, 18, 22)] == [["elm4"], [], ["ash1"], ["ash5"]]
    gym.bring(24, {"Plan.txt": week("fir")})
    assert [(gym.word(each), each.reason) for each in gym.offered(29)] == [("fir5", Reason.WEEKDAY)]


def test_next_weeks_download_leaves_no_track_of_this_week(gym):
    gym.bring(3, {"Plan.txt": week("oak")}).bring(10, {"Plan (1).txt": week("elm")})
    assert gym.bring(17, {"Plan (2).txt": week("ash")}).tracks(18) == ["ash1"]


@pytest.mark.parametrize(("days", "friday"), [(DAYS, "oak"), (("Monday", "Friday"), "elm")])
def test_a_whole_week_of_day_files_written_over_on_thursday_is_next_weeks(gym, days, friday):
    gym.bring(3, {f"{day}.txt": post("oak") for day in DAYS}).bring(7, {f"{day}.txt": post("elm") for day in days})
    assert [gym.tracks(day) for day in (8, 11, 15)] == [[friday], ["elm"], ["elm"]]
    assert gym.bring(14, {"Friday.txt": post("ash")}).tracks(15) == ["ash"]


def test_a_correction_on_thursday_counts_at_once(gym):
    mended = week("oak").replace("oak1", "ash").replace("oak4", "elm").replace("oak5", "fir")
    assert gym.bring(3, {"Plan.txt": week("oak")}).bring(7, {"Plan.txt": mended}, 5).go(7, 8) == ["elm", "fir"]


def test_the_coach_can_say_that_a_week_written_over_is_this_one(gym, store):
    gym.bring(3, {"Plan.txt": week("oak")}).bring(7, {"Plan.txt": week("elm")})
    catalog = Catalog(store)
    catalog.use_this_week("Monday", january(7).date())
    catalog.save()
    assert gym.tracks(8) == ["elm5"]


def test_a_block_that_is_downloaded_again_keeps_its_weeks(gym):
    block = f"Week 1\n{week('oak')}\nWeek 2\n{week('elm')}"
    gym.bring(3, {"Block.txt": block}).bring(11, {"Block (1).txt": block.replace("elm2", "ash")})
    assert gym.go(12) == ["ash"]
    assert gym.bring(12, {"Block (2).txt": block.replace("elm3", "fir")}).go(13) == ["fir"]


def test_a_weeks_number_may_be_a_word(gym):
    assert gym.bring(3, {"Week one.txt": week("oak"), "Week Two.txt": week("elm")}).go(4, 11) == ["oak1", "elm1"]


def test_a_faulty_line_is_named_again_without_opening_its_file(gym, monkeypatch):
    first = gym.bring(3, {"Bad.txt": "4:00 Row\n2:99 Ski", "Week.txt": f"{week('oak')}\nSunday\n2:99 Ski"}).said
    opened, read = [], FolderStick.read
    monkeypatch.setattr(FolderStick, "read", lambda stick, path, most: opened.append(path) or read(stick, path, most))
    second = gym.bring(4, {}).said
    assert (second.details, len(second.details), second.failed) == (first.details, 2, True)
    assert (second.outcome.lines, {"Bad.txt", "Week.txt"} & set(opened)) == (("1 seen before",), set())


def test_last_years_date_in_january_is_noted_but_not_in_an_archive(gym):
    gym.bring(10, {"WODs.txt": week("oak", ("Jan 11, 2027", "Jan 12, 2026", "Jan 13, 2027"))})
    assert (gym.go(11), gym.said.outcome.title) == (["oak1"], "3 new, 1 to check")
    assert "dated 2026, which is last year" in gym.said.details[0]
    assert gym.bring(10, {"2026-01-14.txt": post("elm"), "2026-06-01.txt": post("ash")}).said.outcome.title == "2 new"


def test_faulty_settings_are_named_again_without_being_read(gym, monkeypatch):
    first = gym.bring(3, {"gymwall.toml": "lead_in 5"}).said
    monkeypatch.delattr("appliance.library.stick.settings_files.read_settings")
    assert (gym.bring(4, {}).said, first.outcome.title) == (first, "Settings not taken")


@pytest.mark.parametrize("main", ["Week.txt", "CrossFit.txt", "Bootcamp.txt", "CrossFit 5am.txt"])
@pytest.mark.parametrize(
    "other",
    [
        {"Barbell club.txt": week("elm", ("Jan 11", "Jan 12"))},
        {"Kids.txt": week("elm")},
        {"A plan.txt": f"Teens\n{week('elm')}"},
        {"A template.txt": week("elm")},
    ],
    ids=" ".join,
)
def test_a_class_for_a_few_does_not_lead_however_new_or_dated(gym, main, other):
    assert gym.bring(3, {main: week("oak")}).bring(10, other).tracks(12) == ["oak2", "elm2"]


def test_other_classes_keep_their_order_behind_the_main_one(gym):
    gym.bring(3, {"Week.txt": week("oak"), "Bootcamp.txt": week("elm")})
    gym.bring(10, {"HYROX.txt": week("ash"), "BJJ 7pm.txt": week("fir"), "A.txt": f"Class: Ninjas\n{week('yew')}"})
    assert gym.tracks(12) == ["oak2", "yew2", "elm2", "ash2", "fir2"]


def test_a_new_file_of_several_classes_leads_over_an_old_week_in_the_order_written(gym):
    day = f"Monday\nKids\n{post('elm')}HYROX\n{post('ash')}Bootcamp\n{post('fir')}"
    assert gym.bring(3, {"Week.txt": week("oak")}).bring(10, {"Plan.txt": day}).tracks(11) == [
        "elm",
        "ash",
        "fir",
        "oak1",
    ]


def test_a_file_that_may_be_another_class_is_said_to_take_over(gym):
    assert gym.bring(3, {"Ninjas.txt": week("elm"), "Week.txt": week("oak")}).tracks(4) == ["oak1", "elm1"]
    assert len(gym.said.outcome.lines) == 2
    assert "Ninjas comes before Week" in gym.bring(10, {"Ninjas.txt": week("ash")}).said.outcome.lines
    assert "GO now starts Ninjas.txt instead of Week.txt" in gym.report
    renamed = gym.bring(10, {"Ninjas class.txt": week("ash")}, 19, gone=["Ninjas.txt"])
    assert renamed.tracks(12) == ["oak2", "ash2"]
    assert not any("before Week" in line for line in gym.bring(11, {"Jan 12th.txt": post("fir")}).said.outcome.lines)


@pytest.mark.parametrize("standing", ["This week.txt", "Week 12.txt", "Plan.txt"])
def test_next_week_waits_for_its_monday_whenever_it_is_saved(gym, standing):
    gym.bring(3, {standing: week("oak")}).bring(13, {"Next week.txt": week("elm")})
    assert [gym.tracks(day) for day in (14, 15, 18)] == [["oak4"], ["oak5"], ["elm1"]]
    assert gym.said.outcome.lines[0] == "Next week: 18-22 Jan"


def test_next_week_may_be_mended_in_its_week_and_then_written_over(gym):
    gym.bring(6, {"Next week.txt": week("oak")}).bring(11, {"Next week.txt": week("oak").replace("oak2", "elm")})
    assert gym.go(12) == ["elm"]
    assert gym.bring(13, {"Next week.txt": week("ash")}).go(14, 15, 18) == ["oak4", "oak5", "ash1"]


@pytest.mark.parametrize(("day", "monday"), [(4, 4), (7, 4), (8, 4), (9, 11), (10, 11)])
def test_this_week_is_the_one_that_has_days_left(gym, day, monday):
    assert gym.bring(day, {"This week.txt": week("oak")}).said.outcome.lines == (
        f"This week: {monday}-{monday + 4} Jan",
    )


def test_this_week_written_over_on_thursday_is_next_weeks(gym):
    gym.bring(3, {"This week.txt": week("oak")}).bring(7, {"This week.txt": week("elm")})
    assert gym.go(8, 11) == ["oak5", "elm1"]


@pytest.mark.parametrize("day", [7, 10, 11])
@pytest.mark.parametrize("one_file", [True, False])
def test_next_week_is_moved_up_to_be_this_week(gym, day, one_file):
    def files(*words):
        weeks = {f"{name} week": week(word) for name, word in zip(("This", "Next"), words, strict=True)}
        whole = "".join(f"{name}\n{text}" for name, text in weeks.items())
        return {"Plan.txt": whole} if one_file else {f"{name}.txt": text for name, text in weeks.items()}

    gym.bring(3, files("oak", "elm")).bring(day, files("elm", "ash"))
    assert [gym.tracks(each) for each in (12, 18)] == [["elm2"], ["ash1"]]
    assert day > 8 or gym.tracks(8) == ["oak5"]


def test_the_weeks_of_a_month_wait_for_it_and_those_of_last_month_are_over(gym):
    names = {"Dec week 4": "yew", "Jan week 1": "oak", "Jan week 2": "elm", "February 2027 wk 2": "ash"}
    gym.bring(3, {f"{name}.txt": week(word) for name, word in names.items()})
    assert [gym.tracks(day) for day in (4, 11, 29)] == [["oak1"], ["elm1"], ["elm5"]]
    assert "February 2027 wk 2: 8-12 Feb" in gym.said.outcome.lines


def test_a_months_file_waits_while_any_other_week_serves(gym):
    assert gym.bring(3, {"Plan.txt": week("oak")}).bring(12, {"February.txt": week("elm")}).tracks(13) == ["oak3"]


@pytest.mark.parametrize("name", ["012227", "WOD 0122", "2201", "Fri 0122", "270122", "220127", "22012027"])
def test_a_date_in_digits_alone_is_placed(gym, name):
    gym.bring(10, {f"{name}.txt": post("oak"), "Other.txt": post("elm")})
    assert (gym.go(21, 22), "to check" in gym.said.outcome.title) == ([None, "oak"], name == "220127")


def test_digits_that_are_no_near_date_get_no_day_and_a_note(gym):
    assert gym.bring(10, {"Workout 1012.txt": post("oak"), "Monday 0630.txt": post("elm")}).go(11) == ["elm"]
    assert (gym.said.outcome.title, "1012.txt: The number in its name" in gym.report) == ("2 new, 1 to check", True)


def test_the_stick_settles_where_the_year_of_six_digits_is(gym):
    gym.bring(10, {"130127.txt": post("oak"), "14-1.txt": post("elm")})
    assert (gym.go(13), gym.said.outcome.title) == (["oak"], "2 new")


@pytest.mark.parametrize("second", ["Feb 26", "2/3/27"])
def test_a_date_that_may_belong_to_the_post_above_is_marked_in_the_library_too(gym, second):
    gym.bring(10, {"Post.txt": week("oak", ("Monday, January 11, 2027", second))})
    assert (gym.said.outcome.title, "another day's heading" in gym.report) == ("2 new, 1 to check", True)


def test_a_class_leads_from_half_an_hour_before_its_time_to_half_an_hour_after(gym):
    offered = gym.bring(3, {"Week.txt": week("oak"), "Kids 4pm.txt": week("elm")}).offered(4)
    moments = [january(4, 16) + timedelta(minutes=minutes) for minutes in (-31, -30, 30, 31)]
    assert [gym.word(for_go(offered, now, None)) for now in moments] == ["oak1", "elm1", "elm1", "oak1"]


def test_a_chosen_class_holds_when_the_main_week_is_mended(gym):
    choice = Choice.of(
        gym.bring(3, {"Week.txt": week("oak"), "HYROX.txt": week("elm")}).offered(4)[1].entry, january(4)
    )
    assert gym.bring(5, {"Week.txt": week("oak", minutes=12)}).go(6, choice=choice) == ["elm3"]


def test_a_week_that_has_begun_does_not_make_way_for_a_forgotten_one(gym):
    assert gym.bring(3, {"Week 2.txt": week("elm")}).bring(5, {"Week 1.txt": week("oak")}).go(6) == ["elm3"]


def test_a_whole_cycle_that_is_written_anew_in_its_last_week_runs_in_order(gym):
    gym.bring(3, {"Week 1.txt": week("oak"), "Week 2.txt": week("elm")})
    assert gym.bring(14, {"Week 1.txt": week("ash"), "Week 2.txt": week("fir")}).go(18, 25) == ["ash1", "fir1"]


def test_a_week_whose_date_reads_either_way_may_have_just_begun(gym):
    assert gym.bring(6, {"Week of 1-5.txt": week("oak")}).said.outcome.lines == ("Week of 1-5: 4-8 Jan",)


def test_later_in_the_year_a_date_of_last_year_is_no_slip(store, stick):
    june = datetime(2027, 6, 10)
    assert plug(store, fill(stick, {"2026-06-11.txt": post("oak")}, june), june).outcome.title == "1 new"


def test_this_week_may_repeat_one_that_is_over(gym):
    gym.bring(3, {"This week.txt": week("oak")}).bring(17, {"This week.txt": week("oak")})
    assert gym.said.outcome.lines == ("This week: 18-22 Jan",)


def test_each_download_of_this_week_and_next_keeps_its_dates_when_all_are_imported_at_once_or_again(gym):
    downloads = {"Plan.txt": (3, "oak", "elm"), "Plan (1).txt": (10, "elm", "ash")}
    for name, (day, this, following) in downloads.items():
        fill(gym.stick, {name: f"This week\n{week(this)}Next week\n{week(following)}"}, january(day))
    for again in (False, True):
        assert [gym.bring(12, {}, again=again).tracks(day) for day in (13, 18)] == [["elm3"], ["ash1"]]
    assert gym.offered(18)[0].entry.name == "Monday 18 Jan"


def test_next_week_follows_a_this_week_that_has_not_begun(gym):
    assert gym.bring(3, {"This week.txt": week("oak")}).bring(3, {"Next week.txt": week("elm")}, 19).go(4, 11) == [
        "oak1",
        "elm1",
    ]


@pytest.mark.parametrize(("name", "tracks"), [("Week 3 final", ["elm1"]), ("Week 3 - Endurance", ["oak1", "elm1"])])
def test_a_later_version_of_a_week_replaces_it_but_a_file_with_other_words_is_a_track(gym, name, tracks):
    assert gym.bring(3, {"Week 3.txt": week("oak")}).bring(3, {f"{name}.txt": week("elm")}, 19).tracks(4) == tracks


def test_four_digits_are_no_date_in_a_series_of_numbers(gym):
    gym.bring(10, {"WOD 1040.txt": post("oak"), "WOD 1301.txt": post("elm")})
    assert (gym.said.outcome.title, gym.go(13)) == ("2 new", [None])


def test_a_week_keeps_its_weekdays_where_its_files_number_is_no_near_date(gym):
    assert gym.bring(10, {"Plan 0630.txt": week("oak")}).go(11, 12) == ["oak1", "oak2"]


def test_an_older_week_that_is_brought_late_goes_before_the_one_that_has_begun(gym):
    gym.bring(3, {"Week 2.txt": week("elm")})
    fill(gym.stick, {"Week 1.txt": week("oak")}, january(2))
    assert gym.bring(5, {}).go(6, 11) == ["elm3", "elm1"]


def test_next_week_follows_this_week_where_the_coach_has_put_it(gym, store):
    gym.bring(9, {"This week.txt": week("oak")})
    catalog = Catalog(store)
    catalog.use_this_week("Monday 11 Jan", january(16).date())
    catalog.save()
    assert gym.bring(17, {"Next week.txt": week("elm")}).go(18, 25) == ["oak1", "elm1"]
