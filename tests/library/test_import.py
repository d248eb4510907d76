import os
import subprocess
import sys
import unicodedata
from contextlib import closing
from datetime import date, timedelta

import pytest

from appliance.library.stick import cores, workout_files
from appliance.library.stick.importing import do_job
from appliance.library.stick.jobs import StickJob
from appliance.library.stick.starter import EXAMPLES
from appliance.library.workouts.catalog import Catalog
from appliance.ports.storage import StickError
from appliance.workout.bundled import SUMMARIES
from appliance.workout.days import allowance
from appliance.workout.files import read_file
from appliance.workout.length import workout_length
from appliance.workout.statements import MOST_BYTES
from drivers.stick.files import FolderStick
from drivers.store import SqliteStore
from tests.drivers.store.samples import names_in
from tests.library.bench import LONG_AGO, TODAY, files_in, fill, plug

ROW, SKI, BROKEN = "7:00 Row", "8:00 Ski", "4:00 Row\n2:99 Ski"
OTHERS = [("", "txt"), ("gymwall/", "jpg"), ("gymwall/", "mp3")]


def week(minutes):
    return f"Monday\n{minutes}:00 Row\n\nTuesday\n{minutes + 1}:00 Ski\n"


def minutes(store):
    return {name: workout_length(Catalog(store).find(name), False) / 60 for name in names_in(store)}


def report(stick):
    return (stick / "gymwall-report.txt").read_text("utf-8-sig")


def test_only_the_top_level_and_our_folder_count_in_any_letter_case(store, stick):
    litter = [
        "._Row.txt",
        "~$Row.docx",
        ".~lock.Row.txt#",
        "GYMWALL/Thumbs.db",
        "GYMWALL/Row.txt~",
        "GYMWALL/.DS_Store",
    ]
    elsewhere = ["System Volume Information/a.txt", "old/b.txt", "GYMWALL/old/c.txt", "holiday.jpg"]
    fill(stick, {"ROW.TXT": ROW, "GYMWALL/Ski": SKI} | dict.fromkeys(litter + elsewhere, ROW))
    (stick / "link.txt").symlink_to(stick / "old/b.txt")
    done = plug(store, stick)
    assert (done.outcome.title, done.details, names_in(store)) == ("2 new", (), ["ROW", "Ski"])


def test_good_files_are_imported_beside_bad_ones_and_the_report_has_both(store, stick):
    mine = {"Row.txt": ROW, "Bad.txt": BROKEN, "gymwall/Huge.txt": b"5:00 Row\n" * MOST_BYTES, "Plan.pdf": "%PDF-1.7"}
    before = files_in(fill(stick, mine))
    done = plug(store, stick)
    assert (done.outcome.title, done.failed, names_in(store)) == ("1 new, 2 to check", True, ["Row"])
    for expected in ("Bad.txt, line 2: ", "1 MB", "Plan.pdf: This is not a PDF", "--- Row.txt: new", ROW):
        assert expected in report(stick)
    after = files_in(stick)
    assert sorted(after.keys() - before.keys()) == ["gymwall-report.txt", "gymwall-results.csv"]
    assert before.items() <= after.items()


def test_a_stick_with_nothing_for_us_is_left_alone(store, state, stick):
    before = files_in(fill(stick, {"README.txt": "Thank you for buying this drive.", "tax.pdf": "%PDF", "a.jpg": "x"}))
    done = plug(store, stick)
    assert (done.outcome.title, done.outcome.for_us, files_in(stick)) == ("No workouts found", False, before)
    assert not state.exists()


def test_an_old_stick_reverts_nothing_unless_the_coach_asks(store, stick):
    old, new = fill(stick / "old", {"Row.txt": ROW}), fill(stick / "new", {"row.md": "9:00 Row", "Ski.txt": SKI})
    plug(store, old)
    assert plug(store, new).outcome.title == "1 new, 1 updated"
    assert plug(store, old).outcome.title == "Nothing new"
    assert minutes(store) == {"row": 9, "Ski": 8}
    assert plug(store, old, again=True).outcome.title == "1 updated"
    assert minutes(store) == {"Row": 7, "Ski": 8}


@pytest.mark.parametrize("broken", [BROKEN, ""])
def test_a_broken_version_never_replaces_a_good_one_and_is_named_each_time(store, stick, broken):
    plug(store, fill(stick, {"Row.txt": ROW}))
    fill(stick, {"Row.txt": broken})
    assert [plug(store, stick).outcome.title for _ in range(2)] == ["1 to check"] * 2
    assert minutes(store) == {"Row": 7}


@pytest.mark.parametrize(
    "old",
    [
        {"Row.txt": ROW},
        {"gymwall/ROW.TXT": ROW, "Row - Copy.txt": ROW},
        {"Row.md": f"{ROW} \r\n\r\n".encode("utf-16")},
        {"Backup.txt": week(10)},
        {"Friday (old).txt": SKI, "Backup.txt": SKI},
    ],
    ids=lambda files: " ".join(files),
)
def test_old_content_under_any_name_reverts_and_doubles_nothing(store, stick, old):
    plug(store, fill(stick / "1", {"Row.txt": ROW, "Week.txt": week(10), "Friday.txt": SKI}))
    plug(store, fill(stick / "2", {"Row.txt": "9:00 Row", "Week.txt": week(20), "Friday.txt": "6:00 Ski"}))
    outcome = plug(store, fill(stick / "3", old, LONG_AGO)).outcome
    assert (outcome.summary, outcome.revised) == (f"Nothing new. {len(old)} seen before.", False)
    assert minutes(store) == {"Row": 9, "Monday": 20, "Tuesday": 21, "Friday": 6}


def test_the_same_text_for_another_day_is_that_days_workout(store, stick):
    for name in ("Monday.txt", "Friday.txt", "2027-03-08.txt"):
        assert plug(store, fill(stick, {name: ROW})).outcome.title == "1 new"


def test_a_broken_day_is_named_each_time_and_the_good_ones_revert_nothing(store, stick):
    old = fill(stick / "old", {"Week.txt": f"{week(10)}\nFriday\n{BROKEN}"})
    assert plug(store, old).outcome.title == "2 new, 1 to check"
    plug(store, fill(stick / "new", {"Week.txt": week(20)}))
    assert (plug(store, old).outcome.title, minutes(store)) == ("1 to check", {"Monday": 20, "Tuesday": 21})


def test_a_stick_brings_back_what_a_damaged_library_lost(state, stick):
    fill(stick, {f"{number}.txt": f"{number}:00 Row\n// {'x' * 900}" for number in range(1, 40)})
    with closing(SqliteStore(state)) as store:
        plug(store, stick)
    data = (state / "library.db").read_bytes()
    page = data.index(b"20:00 Row") // 4096 * 4096
    (state / "library.db").write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    with closing(SqliteStore(state, damaged=lambda: None)) as store:
        plug(store, stick)
        assert len(names_in(store)) == 39


def test_the_newest_come_first_in_the_order_of_their_files_then_the_bundled(store, stick):
    plug(store, fill(stick, {"Old.txt": "1:00 Row"}))
    plug(store, fill(stick, {"day 10.txt": ROW, "Day 9.txt": ROW, "cindy.txt": SKI}))
    entries = Catalog(store).entries()
    assert [entry.name for entry in entries[:4]] == ["cindy", "Day 9", "day 10", "Old"]
    assert all(entry.bundled and entry.name != "Cindy" for entry in entries[4:])
    assert Catalog(store).find("CINDY").source.strip() == SKI


def test_next_weeks_file_replaces_the_days_of_one_that_is_gone(store, stick):
    plug(store, fill(stick / "1", {"week 1.txt": week(10)}, LONG_AGO))
    plug(store, fill(stick / "2", {"week 2.txt": week(20)}), TODAY - timedelta(hours=9))
    assert minutes(store) == {"Monday": 20, "Tuesday": 21}
    assert Catalog(store).entries()[1].placed == date(2027, 3, 1)


def test_two_weeks_on_one_stick_both_stay_and_each_updates_its_own(store, stick):
    plug(store, fill(stick, {"week 1.txt": week(10)}))
    plug(store, fill(stick, {"week 2.txt": week(20)}))
    (stick / "week 1.txt").unlink()
    plug(store, fill(stick, {"week 2.txt": week(30)}))
    assert minutes(store) == {"Monday (week 2)": 30, "Tuesday (week 2)": 31, "Monday": 10, "Tuesday": 11}


def test_files_of_one_name_are_all_kept(store, stick):
    plug(store, fill(stick, {"Row.md": "1:00 Row", "Row.txt": "2:00 Row", "gymwall/row.txt": "3:00 Row"}))
    assert minutes(store) == {"Row": 1, "Row (Row.txt)": 2, "row (gymwall/row.txt)": 3}


def test_a_name_from_a_mac_is_the_same_name(store, stick):
    plug(store, fill(stick / "1", {"Zoë.txt": ROW}))
    plug(store, fill(stick / "2", {unicodedata.normalize("NFD", "ZOË.txt"): SKI}))
    assert minutes(store) == {"ZOË": 8}


def test_names_that_cannot_be_decoded_or_printed_are_made_plain(store, stick):
    plug(store, fill(stick, {os.fsdecode(b"Zo\xeb.txt"): ROW, os.fsdecode(b"Zo\xe9.txt"): SKI, "a\x1bb\nc.txt": ROW}))
    assert names_in(store) == ["a b c", "Zo\ufffd", "Zo\ufffd (Zo\ufffd.txt)"]
    assert "\x1b" not in report(stick)


@pytest.mark.parametrize(
    "files", [dict.fromkeys(["a.txt", "b.txt", "c.txt", "d.txt"], ROW), {"a.txt": week(1), "b.txt": week(3)}]
)
def test_too_many_workouts_are_refused_whole(store, stick, monkeypatch, files):
    monkeypatch.setattr(workout_files, "MOST_WORKOUTS", 3)
    done = plug(store, fill(stick, files))
    assert (done.outcome.title, done.failed, names_in(store)) == ("Over 3 workouts", True, [])


def test_only_workouts_count_towards_the_limit(store, stick, monkeypatch):
    monkeypatch.setattr(workout_files, "MOST_WORKOUTS", 2)
    others = {f"{folder}{number}.{kind}": "6 eggs" for number in range(30) for folder, kind in OTHERS}
    fill(stick, {"Row.txt": ROW, "Ski.txt": SKI} | others)
    assert [plug(store, stick).outcome.title for _ in range(2)] == ["2 new", "Nothing new"]
    assert "And 20 more." in report(stick)


def test_one_file_with_too_many_days_keeps_no_other_out(store, stick):
    done = plug(store, fill(stick, {"Log.txt": "Friday\n3:00 Row\n" * 5001, "Row.txt": ROW}))
    assert (done.details, names_in(store)) == (("Log.txt: Over 5,000 workouts in one file. Not imported.",), ["Row"])


class PulledStick(FolderStick):
    """Is pulled before its nth call, and leaves its empty mount point."""

    def __init__(self, path, calls):
        super().__init__(path)
        self.calls = calls
        for name in ("entries", "read", "write", "flush", "check_present"):
            setattr(self, name, self.counted(getattr(self, name), path))

    def counted(self, method, path):
        def call(*arguments):
            self.calls -= 1
            if self.calls == 0:
                path.rename(path.with_name("in the hand"))
                path.mkdir()
            return method(*arguments)

        return call


@pytest.mark.parametrize("calls", range(1, 12))
def test_a_pull_at_any_moment_imports_all_or_nothing(store, stick, calls):
    fill(stick, {"Row.txt": ROW, "gymwall/Ski.txt": SKI, "gymwall.toml": "[panel]\nhours = 12"})
    outcome = do_job(PulledStick(stick, calls), store, StickJob()).outcome
    found = (names_in(store), len(store.seen()), store.offer() is not None)
    assert found == (([], 0, False) if outcome.title == "Pulled too soon" else (["Row", "Ski"], 8, True))
    assert (outcome.title == "Pulled too soon") == (calls <= 6)
    assert outcome.pulled or calls > 10
    assert files_in(stick) == {}


def test_an_unreadable_file_and_a_write_protected_stick_stop_nothing(store, stick):
    class WornStick(FolderStick):
        def read(self, path, most):
            if path == "Ski.txt":
                raise StickError("input/output error")
            return super().read(path, most)

        def write(self, path, data):
            raise StickError("stick is write-protected")

    outcome = do_job(WornStick(fill(stick, {"Row.txt": ROW, "Ski.txt": SKI})), store, StickJob()).outcome
    assert (outcome.title, outcome.lines) == ("1 new, 1 to check", ("No report: stick is write-protected",))
    assert names_in(store) == ["Row"]


def test_our_outputs_are_never_imported_under_any_name(store, stick):
    plug(store, fill(stick, {"Class.txt": EXAMPLES["Example class.txt"]}))
    outputs = files_in(stick)
    text, sheet = report(stick), outputs["gymwall-results.csv"] + b",7:00 Row,,completed,no,0:07:00,420,,,,"
    saved_again = {"Plain.txt": text, "Wide.txt": text.encode("utf-16"), "gymwall/Cut.md": text.partition("\n")[2]}
    fill(stick, {"Copy.txt": outputs["gymwall-report.txt"], "gymwall/gymwall-results.csv": sheet} | saved_again)
    fill(stick, {"March.txt": sheet, "gymwall/April": sheet.replace(b",", b";")})
    assert (plug(store, stick, again=True).details, names_in(store)) == ((), ["Class"])


def test_a_stick_that_stays_in_is_neither_read_nor_written_to_again(store, stick, monkeypatch):
    def written():
        return {path.name: (path.stat().st_ino, path.stat().st_mtime_ns) for path in stick.iterdir()}

    plug(store, fill(stick, {"Row.txt": ROW}))
    before = written()
    monkeypatch.delattr(workout_files, "open_file")
    assert (plug(store, stick).outcome.title, written()) == ("Nothing new", before)


@pytest.mark.parametrize("change", [{"Ski.txt": SKI}, {"Ski.txt": BROKEN}, {"Plan.pdf": ""}, {"gymwall.toml": "?"}])
def test_any_change_brings_a_new_report_that_still_tells_of_the_old_files(store, stick, change):
    plug(store, fill(stick, {"Row.txt": ROW}))
    plug(store, fill(stick, change))
    assert all(words in report(stick) for words in (*change, "--- Row.txt: seen before", ROW))


def test_a_copy_of_a_report_is_not_imported_although_it_was_cut_short(store, stick):
    plug(store, fill(stick, {"Row.txt": ROW}))
    plug(store, fill(stick, {"gymwall/Copy.txt": f"{report(stick).splitlines()[0]}\n\n{SKI}"}))
    assert names_in(store) == ["Row"]


def test_a_coachs_own_files_keep_the_names_that_we_wanted(store, stick):
    before = files_in(fill(stick, {"gymwall-report.txt": ROW, "gymwall-results.csv": "Ann,5:12"}))
    (stick / "gymwall-report-2.txt").mkdir()
    for _ in range(2):
        plug(store, stick)
    after = files_in(stick)
    assert before.items() <= after.items()
    assert sorted(after.keys() - before.keys()) == ["gymwall-report-3.txt", "gymwall-results-2.csv"]


def test_a_reload_shares_the_entries_that_did_not_change(store, stick):
    plug(store, fill(stick, {"Row.txt": ROW, "Run.txt": "5:00 Run"}))
    catalog = Catalog(store)
    row = catalog.entries()[0]
    plug(store, fill(stick, {"Ski.txt": SKI}))
    assert catalog.entries()[1] is row


def test_listing_the_library_does_not_load_the_reader(store, state, stick):
    plug(store, fill(stick, {"Week.txt": week(10)}))
    program = (
        "import pathlib, sys; from appliance.cli.library import Catalog, SqliteStore;"
        "print(len(Catalog(SqliteStore(pathlib.Path(sys.argv[1]))).entries()), *sys.modules)"
    )
    count, *modules = subprocess.check_output([sys.executable, "-c", program, state], text=True).split()
    assert (int(count), [name for name in modules if ".reading" in name]) == (2 + len(SUMMARIES), [])


def test_of_a_long_file_the_coming_days_are_read_at_once_and_the_others_when_they_are_opened(store, stick, monkeypatch):
    monkeypatch.setattr(allowance, "MOST_CHARACTERS", 30)
    days = {step: TODAY.date() + timedelta(step) for step in range(-20, 20)}
    rows = (f'{day},"{"Rest day" if step == -9 else f"AMRAP {30 + step}"}"\n' for step, day in days.items())
    done = plug(store, fill(stick, {"Years.csv": "Date,Workout\n" + "".join(rows)}))
    read = [entry.placed for entry in Catalog(store).imported() if entry.summary]
    assert (done.outcome.title, read) == ("39 new", [days[0], days[1], days[2]])
    assert sorted(minutes(store).values()) == [30 + step for step in days if step != -9]
    assert all(words in report(stick) for words in ("when they are opened: 36.", "AMRAP 32:00"))
    checked = read_file("Years.csv", (stick / "Years.csv").read_bytes())
    assert [workout_length(each, False) // 60 - 30 for each in checked] == [step for step in days if step != -9]


def test_many_files_that_are_read_on_several_cores_each_keep_their_own_workout(store, stick, monkeypatch):
    monkeypatch.setattr(cores, "FEWEST_A_CORE", 2)
    monkeypatch.setattr(os, "cpu_count", lambda: 4)
    plug(store, fill(stick, {f"Row {count}.txt": f"{count}:00 Row" for count in range(1, 9)} | {"Z.txt": "6 eggs"}))
    assert minutes(store) == {f"Row {count}": count for count in range(1, 9)}


def test_a_doubt_about_a_table_is_still_there_when_the_wall_loads_the_workout(store, stick):
    plug(store, fill(stick, {"Circuit.csv": "Exercise,Work,Rest\nRow,2,30\nSki,40,30"}))
    assert [note.text[:32] for note in Catalog(store).find("Circuit").notes] == ['"2" under Work is taken as 2 min']
