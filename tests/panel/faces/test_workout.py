from itertools import pairwise

import pytest
from msgspec.structs import replace

from appliance.panel.faces import draw, fonts
from appliance.panel.faces.clock import cells
from appliance.ports.views import Cue, Hold, Outcome, Result, Rounds, Row, State, View
from tests.panel.faces.random_views import RandomViews
from tests.panel.faces.reading import LARGE, SMALL, find, pages, right_of, says, says_in_turn
from tests.samples import AMRAP, DONE, EMOM, FOR_TIME, HANDS_OFF, LEAD_IN, REST, SAMPLES, down, up

sizes = pytest.mark.parametrize("size", [LARGE, SMALL])
DIGITS = {LARGE: fonts.TALL_DIGITS, SMALL: fonts.SHORT_DIGITS}
MINUTE_AND_SECONDS = {LARGE: 26, SMALL: 15}  # columns


@pytest.mark.parametrize(
    ("dial", "text"),
    [
        (down(42, 60), "0:42"),
        (down(600, 600), "10:00"),
        (down(599, 600), "_9:59"),
        (up(5), "_0:05"),
        (up(3600), "60:00"),
        (up(5999), "99:59"),
        (up(6000), "1:40:00"),
        (down(59, 7200), "0:00:59"),
        (down(86_400, 86_400), "24:00:00"),
        (down(35_999, 86_400), "_9:59:59"),
        (up(360_000), "100H"),
    ],
)
def test_a_clock_has_a_cell_for_every_digit_it_needs(dial, text):
    assert cells(dial) == text


@sizes
def test_the_time_is_as_tall_as_the_panel_and_its_seconds_never_move(size):
    dials = [down(seconds, 1200) for seconds in (1197, 657, 597, 57)] + [up(57), up(3657), up(6057), down(57, 60)]
    seconds = DIGITS[size].render("57")
    assert seconds.height == size[1]
    assert {find(draw(View(replace(AMRAP, dial=dial)), *size), seconds) for dial in dials} == {
        (size[0] - seconds.width, 0)
    }


@sizes
def test_the_words_keep_their_place_as_ten_minutes_become_nine(size):
    before, after = (
        draw(View(replace(AMRAP, dial=down(seconds, 1200))), *size).art().split() for seconds in (600, 599)
    )
    board = 28 if size == LARGE else 11
    assert [row[:board] for row in before[:-1]] == [row[:board] for row in after[:-1]]


@sizes
def test_nothing_hides_a_running_clock(size):
    random, clean = RandomViews(2), right_of(draw(View(FOR_TIME), *size), MINUTE_AND_SECONDS[size])
    for _ in range(500):
        state = random.choice((State.WORK, State.REST, State.PAUSED))
        screen = replace(random.workout(), state=state, dial=FOR_TIME.dial, heats=())
        assert right_of(draw(replace(random.view(), screen=screen), *size), MINUTE_AND_SECONDS[size]) == clean


@sizes
@pytest.mark.parametrize("dial", [down(9, 10), down(9, 1200), down(9, 7200), down(9, 86_400)])
def test_no_two_states_look_alike_at_any_beat(size, dial):
    screens = [replace(EMOM, state=state, dial=dial, up_next=EMOM.doing) for state in State]
    looks = [
        set(pages(View(screen), size)) for screen in screens if screen.state is not State.LEAD_IN or dial.span < 99
    ]
    assert len(set().union(*looks)) == sum(map(len, looks))


@sizes
@pytest.mark.parametrize("screen", [LEAD_IN, EMOM, AMRAP, REST, DONE])
def test_each_cue_has_a_look_of_its_own_that_spares_the_supply(size, screen):
    frames = {draw(View(screen, cue=cue), *size) for cue in (None, *Cue)}
    assert len(frames) > len(Cue)
    assert max(frame.bits.bit_count() for frame in frames) < 0.7 * size[0] * size[1]


@sizes
@pytest.mark.parametrize("total", [10, 10_000, None])
def test_a_new_round_shows_at_once(size, total):
    numbers = range(1, 11) if total == 10 else [*range(95, 105), *range(9990, 10_001)]
    screen = replace(FOR_TIME, movements=(Row("Thrusters"),), current=0)
    frames = [draw(View(replace(screen, rounds=Rounds(number, total))), *size) for number in numbers]
    assert all(one != next_one for one, next_one in pairwise(frames))


@sizes
def test_a_new_step_shows_at_once_though_its_words_begin_alike(size):
    steps = tuple(Row(name, "10") for name in ("Push-ups", "Push press", "Push press"))
    screen = replace(FOR_TIME, movements=steps)
    for index in (1, 2):
        before, after = (View(replace(screen, doing=(steps[at],), current=at)) for at in (index - 1, index))
        assert draw(after, *size) not in pages(before, size)


@pytest.mark.parametrize(
    ("name", "size", "texts"),
    [
        ("for-time-hands-off", LARGE, ["400M", "RUN", "12", "WBALL", "8", "T2B", "5", "ROUNDS", "CAP 25", "400M"]),
        ("for-time-hands-off", SMALL, ["400", "RUN", "12", "WB", "8", "T2B", "5", "RND", "CAP", "25'", "400"]),
        ("emom", LARGE, ["3/10", "12 BURPEE", "7:42 LEFT"]),
        ("emom", SMALL, ["3/10", "12", "BURP", "7:42", "LEFT"]),
        ("rounds-changed", LARGE, ["R3 7 LEFT"]),
        ("rounds-changed", SMALL, ["R3", "7 LFT"]),
        ("amrap-tally", LARGE, ["6", "ROUNDS"]),
        ("rest", LARGE, ["SQUATS", "5/8", "1:27 LEFT"]),
        ("rest", SMALL, ["REST", "SQUAT", "5/8"]),
        ("rest-under-a-cap", LARGE, ["0:45", "400 RUN", "0:45"]),
        ("rest-under-a-cap", SMALL, ["400", "RUN", ":45"]),
        ("lead-in", LARGE, ["GET READY", "5 PULL-UPS"]),
        ("lead-in", SMALL, ["READY"]),
        ("timed-step", LARGE, ["0:28", "PLANK"]),
        ("timed-step", SMALL, ["PLK", ":28"]),
        ("every-minute-task", LARGE, ["5", "BURPEES"]),
        ("heats", LARGE, ["H2 10:31", "H3 _8:31"]),
        ("done-marks", LARGE, ["ENDED", "#1", "10:12", "#2", "10:55", "#3", "11:42", "#4", "12:31"]),
        ("done-marks", SMALL, ["END", "#1", "#2", "#3", "#4"]),
        ("trouble", LARGE, ["! NOT", "SAVING:", "CARD FULL"]),
        ("between-parts", LARGE, ["▶2", "METCON", "AMRAP", "20:00", "DONE"]),
        ("between-heats", LARGE, ["HEAT 2"]),
        ("waiting-for-a-heat", LARGE, ["HEAT 2", "CAPPED", "H1 #1", "10:12"]),
    ],
)
def test_the_pages_tell_it_all_in_turn(name, size, texts):
    assert says_in_turn(SAMPLES[name], size, *texts)


def test_with_no_room_beside_it_the_big_clock_goes_through_the_heats():
    screen = replace(HANDS_OFF, dial=up(751), heats=(up(751), up(702), None))
    frames = pages(View(screen), SMALL)
    for heat, seconds in (("H1", "31"), ("H2", "42")):
        shown = [frame for frame in frames if says(frame, heat)]
        assert shown
        assert all(says(frame, seconds, [fonts.SHORT_DIGITS]) for frame in shown)
    assert not any(says(frame, "H3") for frame in frames)


def test_the_cap_that_is_shown_is_a_heat_s_own():
    view = View(replace(HANDS_OFF, dial=up(20, 480), heats=(up(20, 360), None, None)))
    for size in (LARGE, SMALL):
        assert says_in_turn(view, size, "RUN", "CAP", "6:00")
        assert not says_in_turn(view, size, "8:00")


@sizes
def test_a_heat_whose_time_is_out_leaves_the_room_to_the_others(size):
    view = View(replace(HANDS_OFF, dial=up(400, 480), heats=(up(360, 360), up(340, 360), up(280, 360))))
    assert says_in_turn(view, size, "H2", "H3")
    assert not says_in_turn(view, size, "H1")


def test_the_next_part_s_words_keep_clear_of_the_last_part_s_time():
    screen = replace(SAMPLES["between-parts"].screen, part="B.", summary="For time, cap 6:00, 3 heats 1:00 apart")
    assert says_in_turn(View(screen), LARGE, "FOR TIME,", "CAP 6:00,")
    for frame in pages(View(screen), LARGE):
        assert not any("#" in row[:5] for row in right_of(frame, MINUTE_AND_SECONDS[LARGE] + 5)[8:])


@sizes
@pytest.mark.parametrize(("rounds", "score"), [(14, "14+8"), (None, "00")])
def test_the_score_stays_up_and_is_rounds_only_where_somebody_counted(size, rounds, score):
    result = Result("", Outcome.COMPLETED, 1_200_000, rounds, 8, scored_by_rounds=True)
    assert all(says(frame, score, [DIGITS[size]]) for frame in pages(View(replace(DONE, result=result)), size))


@sizes
def test_a_hold_fills_up(size):
    lit = [draw(View(AMRAP, hold=Hold("END", step / 4)), *size).bits.bit_count() for step in range(5)]
    assert all(less < more for less, more in pairwise(lit))


def test_loads_do_not_hold_up_the_list_nor_pass_for_reps():
    listed, alone = (
        View(replace(AMRAP, doing=(Row("Box jumps", "12", "24/20"), Row("Run"))[:count])) for count in (2, 1)
    )
    assert says_in_turn(listed, LARGE, "12 BOX", "JUMPS", "RUN")
    assert not says_in_turn(listed, LARGE, "24/20")
    assert says_in_turn(alone, LARGE, "24/20")
    assert not says_in_turn(alone, SMALL, "20")


@sizes
def test_a_rest_never_says_work(size):
    assert not says_in_turn(View(replace(REST, up_next=(Row("Work", time="0:40"),))), size, "WORK")


@pytest.mark.parametrize(("heading", "shown"), [("21-15-9", "21-15-9"), ("3-6-9...", "3-6-9..."), ("5 x 5", "5 X 5")])
def test_a_rep_scheme_takes_one_page_before_its_movements(heading, shown):
    frames = pages(
        View(replace(HANDS_OFF, doing=(Row(heading, heading=True), Row("Thrusters", load="95/65 lb")))), LARGE
    )
    assert says(frames[0], shown)
    assert says(frames[2], "THRUST")
