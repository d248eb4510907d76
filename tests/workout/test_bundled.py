import pytest

from appliance.ports.views import Cue
from appliance.workout.bundled import SUMMARIES, TEXTS, bundled_workout
from appliance.workout.describe import workout_summary
from tests.session.coach import Coach
from tests.workout.reading_helpers import seconds

TIMED = {
    "Boxing": 2820,
    "Chelsea": 1800,
    "Cindy": 1200,
    "Fight Gone Bad": 1020,
    "Mary": 1200,
    "MMA": 1020,
    "Tabata": 230,
}


@pytest.mark.parametrize("name", TEXTS)
def test_each_is_read_with_no_note_and_the_right_length(name):
    assert seconds(TEXTS[name]) == TIMED.get(name)


def test_the_menu_lists_each_as_it_is_read():
    names = sorted([*TEXTS, "Beep test", "HYROX race"], key=str.lower)
    assert list(SUMMARIES.items()) == [(name, workout_summary(bundled_workout(name))) for name in names]


def coach_of(name):
    return Coach(bundled_workout(name).parts[0])


def test_the_beep_test_has_one_beep_for_each_of_its_247_shuttles_and_shows_the_level():
    coach = coach_of("Beep test")
    screen = coach.at(63 + 64 + 8)
    assert (screen.doing[0].text, screen.rounds.current, screen.rounds.total) == ("Level 3", 2, 8)
    coach.run_out()
    assert (len(coach.cues(Cue.WORK)), coach.cues(Cue.COUNT), round(coach.ends[0])) == (247, [], 22 * 60 + 1)


def test_a_hyrox_race_files_its_sixteen_splits():
    (result,) = coach_of("HYROX race").presses(*(f"{300 * step} next" for step in range(1, 17))).session.results
    assert [split.step for split in result.steps[2:4]] == ["1km Run 2", "50m Sled push 152/102 kg"]
    assert result.splits == (300_000,) * 16
