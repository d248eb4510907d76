from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from appliance.ports.views import Cue, EditScreen, Field, Hold, MenuScreen, NoticeScreen, Outline, Row, State, View
from drivers.colours import BLACK, OF_STATE
from drivers.tv import lettering
from drivers.tv.faces import lay_out
from drivers.tv.painter import Painter
from drivers.tv.shapes import Digit, TextLine
from drivers.tv.still import as_seen
from tests.drivers.tv.samples import CHIPPER, FINISHES, STATIONS, TV_SAMPLES
from tests.samples import FOR_TIME, IDLE, down, finishes, up

HD = (1280, 720)
SCREENS = [HD, (1920, 1080), (3840, 2160), (1024, 768), (1440, 900), (2560, 1080)]


def painted(view, size=HD):
    surface = pygame.Surface(size, depth=32)
    Painter().paint(surface, view)
    return surface


def texts(view, size=HD):
    return [shape for shape in lay_out(view, *size) if isinstance(shape, TextLine)]


def said(view):
    return " ".join(shape.text for shape in texts(view))


def clock(view, size=HD):
    digits = [shape for shape in lay_out(view, *size) if isinstance(shape, Digit)]
    return [digit for digit in digits if digit.area[3] == digits[0].area[3]]


def assert_tidy(view, size):
    """Nothing in the margin that a TV may crop, and no lettering over other lettering."""
    safe = pygame.Rect((0, 0), size).inflate(-0.09 * size[0], -0.09 * size[1])
    inked = []
    for shape in lay_out(view, *size):
        area = pygame.Rect(shape.area)
        if isinstance(shape, TextLine):
            area.inflate_ip(0, shape.size - area.height)
        assert safe.contains(area), shape
        if isinstance(shape, TextLine | Digit):
            inked.append(area)
    assert not [pair for pair in combinations(inked, 2) if pair[0].colliderect(pair[1])]


def test_painting_only_the_changes_gives_the_same_picture_and_reports_them_all():
    size = (640, 360)
    surface, screen, painter = pygame.Surface(size, depth=32), pygame.Surface(size, depth=32), Painter()
    for name, view in TV_SAMPLES.items():
        for rect in painter.paint(surface, view):
            screen.blit(surface, rect, rect)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(painted(view, size), "RGB"), name


def test_a_second_redraws_a_small_part_and_no_change_redraws_nothing():
    surface, painter = pygame.Surface(HD, depth=32), Painter()
    assert painter.paint(surface, View(FOR_TIME)) == [surface.get_rect()]
    assert painter.paint(surface, View(FOR_TIME, beat=1)) == []
    dirty = painter.paint(surface, View(replace(FOR_TIME, dial=up(188, 600))))
    assert 0 < sum(rect.width * rect.height for rect in dirty) < 0.07 * HD[0] * HD[1]


def test_a_turn_of_the_page_paints_no_spot_twice():
    surface, painter, view = pygame.Surface(HD, depth=32), Painter(), TV_SAMPLES["whiteboard-long"]
    painter.paint(surface, view)
    dirty = painter.paint(surface, replace(view, beat=20))
    assert dirty
    assert not [pair for pair in combinations(dirty, 2) if pair[0].colliderect(pair[1])]


def test_what_the_daemon_leaves_out_of_a_view_is_never_on_the_tv():
    for name, view in TV_SAMPLES.items():
        for second in (0, 9, 17, 59) if hasattr(view.screen, "dial") else ():
            dial = replace(view.screen.dial, seconds=view.screen.dial.seconds + second)
            later = replace(view, screen=replace(view.screen, dial=dial), beat=second)
            assert lay_out(as_seen(later), *HD) == lay_out(later, *HD), name


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (37, 23), (720, 1280), (3000, 40)])
def test_any_new_size_is_painted_whole(size):
    painter, view = Painter(), TV_SAMPLES["long-list-hands-off"]
    painter.paint(pygame.Surface((320, 180), depth=32), view)
    surface = pygame.Surface(size, depth=32)
    assert painter.paint(surface, view) == [surface.get_rect()] * all(size)


@pytest.mark.parametrize("size", SCREENS)
def test_every_face_is_tidy_and_its_digits_are_a_third_of_the_height(size):
    for name, view in TV_SAMPLES.items():
        assert_tidy(view, size)
        if digits := clock(view, size):
            assert digits[0].area[3] >= size[1] / 3, name


def test_a_digit_fills_the_height_of_its_cell():
    for number in range(10):
        view = View(replace(FOR_TIME, dial=up(number)))
        cell = painted(view).subsurface(clock(view)[-1].area)
        cell.set_colorkey(BLACK)
        assert cell.get_bounding_rect().height >= cell.get_height() - 2


@pytest.mark.parametrize(("span", "readings"), [(1200, (1200, 671, 600, 599, 59, 0)), (7200, (7200, 3600, 3599, 1))])
def test_digits_never_move(span, readings):
    views = [View(replace(FOR_TIME, dial=down(seconds, span)), cue=cue) for seconds in readings for cue in (None, *Cue)]
    views.append(View(replace(FOR_TIME, dial=down(5, span), finishes=FINISHES), toast="#18 24:08"))
    assert len({tuple(digit.area for digit in clock(view)) for view in views}) == 1


def test_a_stopwatch_passes_the_hour_without_moving():
    views = [View(replace(FOR_TIME, dial=up(seconds))) for seconds in (0, 3599, 3600, 5999)]
    assert len({tuple(digit.area for digit in clock(view)) for view in views}) == 1


def test_an_amrap_s_score_takes_the_big_digits():
    assert "".join(digit.character for digit in clock(TV_SAMPLES["done-rounds"])) == "14+8"


def test_the_movements_stand_once_and_the_scaling_beside_them():
    for name in ("scaling", "scaling-before-go"):
        words = said(TV_SAMPLES[name])
        assert (words.count("Air squats"), words.count("ring rows")) == (1, 1)


@pytest.mark.parametrize(
    ("name", "words"), [("for-time", "Cap 10:00"), ("scaling", "B. Metcon"), ("mark", "12:31"), ("done-marks", "#4")]
)
def test_what_the_far_wall_needs_is_a_fifteenth_of_the_height(name, words):
    view = replace(TV_SAMPLES[name], toast=None)
    assert max(shape.size for shape in texts(view) if words in shape.text) >= HD[1] / 15


@pytest.mark.parametrize(("dial", "reading"), [(up(754), "12:34"), (up(9), "00:09"), (down(3599, 7200), "0:59:59")])
def test_the_clock_reads_the_dial(dial, reading):
    assert "".join(digit.character for digit in clock(View(replace(FOR_TIME, dial=dial)))) == reading


def test_each_state_has_its_own_colour_and_its_own_word():
    views = [View(replace(FOR_TIME, state=state)) for state in State]
    assert [clock(view)[-1].colour for view in views] == [OF_STATE[state] for state in State]
    assert len(set(OF_STATE.values())) == len({texts(view)[0].text for view in views}) == len(State)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("for-time", ["Round 2/3", "Cap 10:00", "15 Thrusters 95lb", "Pull-ups"]),
        ("for-time-hands-off", ["5 rounds", "400m Run", "12 Wall balls", "8 Toes-to-bar"]),
        ("rounds-changed", ["Round 3 (7 left)", "7:42 to go"]),
        ("rest", ["REST", "Next: 0:20 Squats"]),
        ("between-parts", ["2/3 · B. Metcon", "A. Warm-up: Done 8:00"]),
        ("heats-starting", ["HEAT 3 waiting"]),
        ("every-minute-task", ["5 Burpees"]),
        ("marks-alone", ["#18 24:08"]),
        ("many-finishes", ["#1 20:10", "FINISHES 18"]),
        ("step-splits", ["400m Run 1:31"]),
        ("between-heats", ["Heat 2/3", "H1 #4 12:31"]),
        ("class-menu", ["0:42"]),
        ("round-times", ["#3 6:31"]),
        ("done-rounds", ["14+8 rounds"]),
        ("done-capped", ["Capped 10:00"]),
        ("amrap-tally", ["6 rounds"]),
        ("heats", ["Cap 25:00"]),
        ("hold", ["END"]),
        ("trouble", ["Not saving: card full"]),
        ("idle-trouble", ["Not saving: card full"]),
        ("idle-12-hour", ["PM", "Cindy"]),
        ("waiting-flagged", ["Check"]),
        ("library", ["7/20", "Diane", "21-15-9"]),
        ("other-scripts", ["Приседания", "Überkopfdrücken", "BoBiTiao"]),
    ],
)
def test_a_face_says(name, words):
    assert [word for word in words if word not in said(TV_SAMPLES[name])] == []


@pytest.mark.parametrize("marks", [(), FINISHES])
@pytest.mark.parametrize("lines", [STATIONS, tuple(Row("Long name " * 9, str(number)) for number in range(30))])
def test_the_current_movement_is_always_on_the_board_and_marked(lines, marks):
    for index, line in enumerate(lines):
        view = View(replace(CHIPPER, movements=lines, current=index, finishes=marks))
        marked = " ".join(shape.text for shape in texts(view)[1:] if shape.colour == BLACK)
        assert marked.startswith(line.text[:12].strip())


@pytest.mark.parametrize("marks", [(), FINISHES])
def test_with_no_press_a_long_list_is_shown_page_by_page(marks):
    pages = " ".join(said(View(replace(CHIPPER, finishes=marks), beat=beat)) for beat in range(0, 120, 3))
    assert [line for line in STATIONS if line.text not in pages] == []


def test_the_whiteboard_has_every_part_s_clock_movements_and_scaling_on_some_page():
    view = TV_SAMPLES["whiteboard-long"]
    pages = " ".join(said(replace(view, beat=beat)) for beat in range(0, 80, 10))
    lines = [
        line for part in view.screen.board for line in (part.clock, *part.scaling, *(row.text for row in part.rows))
    ]
    assert [line for line in lines if line not in pages] == []


@pytest.mark.parametrize("tracks", [(), ("CrossFit", "HYROX")])
@pytest.mark.parametrize("count", [4, 5])
def test_a_plain_workout_has_one_page_and_the_time_of_day_gives_way(count, tracks):
    part = Outline("Metcon", "5 rounds for time, cap 25:00", STATIONS[:count])
    view = View(replace(IDLE, tracks=tracks, board=(part,)))
    words = said(view).replace(lettering.TIE, " ") + "".join(digit.character for digit in clock(view))
    assert [line for line in ("17:45", *(row.text for row in part.rows)) if line not in words] == []


def test_the_time_of_day_is_large_beside_a_short_workout():
    assert "".join(digit.character for digit in clock(TV_SAMPLES["whiteboard-one-part"])) == "17:45"


@pytest.mark.parametrize(("name", "share"), [("whiteboard-long", 15), ("long-list-hands-off", 20)])
def test_a_long_list_is_paged_in_letters_for_the_far_wall(name, share):
    shapes = [shape for beat in range(0, 80, 2) for shape in texts(replace(TV_SAMPLES[name], beat=beat))]
    sizes = {shape.size for shape in shapes if shape.text in ("100 Double-unders", "500m Row")}
    assert min(sizes) >= HD[1] / share


def test_all_of_a_large_class_s_finishes_are_shown_afterwards():
    done = replace(TV_SAMPLES["many-finishes"].screen, finishes=finishes(range(600, 660)))
    pages = " ".join(said(View(done, beat=beat)) for beat in range(0, 60, 6))
    assert all(f"#{number + 1} 10:{number:02}" in pages for number in range(60))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        (" ", 2),
        ("a\0b\x1b[2J\n\ud83d\u202e", 3),
        ("W" * 100_000, 5),
        ("wide " * 999, 12),
        ("\ufdfd\u4e2d\U0001f4aa" * 300, 4),
        ("e" + "\u0301" * 400, 6),
    ],
    ids=["empty", "blank", "codes", "one word", "many words", "no glyphs", "accents"],
)
def test_no_text_overflows_or_crashes(text, count):
    many = (text,) * count
    rows = (Row(text, text, text, depth=count),) * count
    words = {"name": text, "summary": text}
    screens = [
        replace(
            CHIPPER,
            **words,
            part=text,
            doing=rows,
            movements=rows * 9,
            up_next=rows,
            scaling=many,
            step_dial=down(5, 9),
        ),
        replace(CHIPPER, task=Row(text), heats=(up(86_399), None) * count, finishes=finishes((86_399,) * count**2, 99)),
        replace(IDLE, **words, flagged=True),
        replace(IDLE, **words, warning=text, tracks=many, board=(Outline(text, text, rows[:2], many[:1]),) * 2),
        MenuScreen(text, many[:9], 0, 5000, 5000, many, flagged=True),
        EditScreen(text, (Field(text, text),) * count * 3, 0),
        NoticeScreen(text, many, count),
    ]
    overlays = [{}, {"toast": text}, {"trouble": text}, {"hold": Hold(text, 1)}]
    for index, screen in enumerate(screens):
        view = View(screen, **overlays[(index + count) % len(overlays)])
        assert_tidy(view, (640, 360))
        painted(view, (640, 360))


def test_text_is_wrapped_then_shrunk_and_only_then_cut():
    assert lettering.fit("12 Wall balls", (1000, 130), 100, 30) == (100, ("12 Wall balls",))
    assert lettering.fit("12 Wall balls", (400, 250), 100, 30) == (100, ("12 Wall", "balls"))
    assert lettering.fit("12 Wall balls", (400, 130), 100, 30) == (60, ("12 Wall balls",))
    assert lettering.fit("12 Wall balls", (140, 40), 100, 30) == (30, ("12 Wall…",))
