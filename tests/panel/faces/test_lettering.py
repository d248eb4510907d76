import pytest

from appliance.panel.faces import fonts
from appliance.panel.faces.canvas import Canvas, LayoutError, block
from appliance.panel.faces.movements import CaptionItem, item_of
from appliance.panel.faces.shorthand import squeezed_lines
from appliance.panel.faces.wrapping import plain, wrap
from appliance.ports.views import Row

FONTS = {name: font for name, font in vars(fonts).items() if isinstance(font, fonts.Font)}


@pytest.mark.parametrize(("x", "y"), [(-1, 0), (0, -1), (5, 0), (0, 7)])
def test_the_canvas_refuses_to_clip(x, y):
    with pytest.raises(LayoutError, match="overflows"):
        Canvas(8, 8).put(block(4, 2), x, y)


def test_the_canvas_refuses_to_overlap():
    canvas = Canvas(8, 8)
    canvas.put(block(4, 2), 0, 0)
    canvas.put(block(4, 2), 4, 0)
    with pytest.raises(LayoutError, match="overlaps"):
        canvas.put(block(4, 2), 3, 1)


@pytest.mark.parametrize("name", FONTS)
def test_a_font_has_digits_of_one_width_and_no_two_glyphs_alike(name):
    glyphs = {character: glyph for character, glyph in FONTS[name].glyphs.items() if character not in "O|"}  # 0 and I
    assert len({glyphs[digit].width for digit in "0123456789_"}) == 1
    assert len({(glyph.width, glyph.rows) for glyph in glyphs.values()}) == len(glyphs)


@pytest.mark.parametrize("font", [fonts.TINY, fonts.SQUEEZED, fonts.NARROW, fonts.MEDIUM])
def test_the_text_fonts_draw_all_that_is_plain(font):
    assert set(plain("".join(map(chr, range(128))))) <= set(font.glyphs)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Élévations", "ELEVATIONS"),
        ("E\u0301cart", "ECART"),
        ("Liegestütze groß", "LIEGESTUTZE GROSS"),
        ("3×5 – Coach’s [choice]", "3X5 - COACH'S (CHOICE)"),
        ("🔥 Fran\t\x07", "FRAN"),
        ("🔥", "?"),
        (" ", ""),
    ],
)
def test_text_degrades_to_plain_capitals(text, shown):
    assert plain(text) == shown


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("GO TO THE BAR", ("GO TO", "THE BAR")),
        ("21-15-9-6", ("21-15-9-", "6")),
        ("STOPWATCH", ("STOP-", "WATCH")),
        ("WORKOUTS", ("WORK-", "OUTS")),
        ("BRIGHTNESS", ("BRIGHT-", "NESS")),
    ],
)
def test_lines_break_at_words_then_joints_then_with_a_hyphen(text, lines):
    assert wrap(text, fonts.NARROW, 28) == lines


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("12 WALL BALLS", 60, ("12 WALL BALLS",)),
        ("12 WALL BALLS", 28, ("12 WB",)),
        ("10 HANDSTAND PUSH-UPS", 28, ("10 HSPU",)),
        ("8 TOES-TO-BAR", 28, ("8 T2B",)),
        ("15 THRUSTERS 95LB", 28, ("15 THR", "95LB")),
        ("3 BACK SQUATS", 36, ("3 BACK SQT",)),
        ("1:00 SUMO DEADLIFT HIGH PULLS", 28, ("1' SDHP",)),
        ("400M RUN", 28, ("400 RUN",)),
        ("2000M ROW", 15, ("2K", "ROW")),
        ("9 SNATCHES", 23, ("9 SN",)),
        ("STANDING JUMPS", 28, ("STAND.", "JUMPS")),
        ("FRONT-RACK LUNGES", 13, ("FRT", "RAC", "LNG")),
        ("250/225M ROW", 13, ("250", "225", "ROW")),
        ("(STRICT) DIPS", 15, ("STRI", "DIPS")),
    ],
)
def test_a_movement_is_shortened_only_as_far_as_it_must_be(text, width, lines):
    number, name = text.split(" ", 1) if text[0].isdigit() else ("", text)
    assert squeezed_lines(number, name, fonts.NARROW, width) == lines


@pytest.mark.parametrize(
    ("row", "number", "name", "load"),
    [
        (Row("front squats", "7", "135-lb."), "7", "FRONT SQUATS", "135LB"),
        (Row("swings", "12", "2-pood"), "12", "SWINGS", "2PD"),
        (Row("ski", "300-meter"), "300M", "SKI", ""),
        (Row("Row", "1,500 metres"), "1500M", "ROW", ""),
        (Row("Bike", "20/15 cal"), "20/15", "CAL BIKE", ""),
        (Row('"Devil" presses', "6"), "6", "DEVIL PRESSES", ""),
        (Row("Squats (pause, then drive)", "10"), "10", "SQUATS (PAUSE, THEN DRIVE)", ""),
        (Row("Rest", time="1:00", rest=True), "", "REST 1:00", ""),
    ],
)
def test_a_movement_has_its_units_joined_to_their_numbers(row, number, name, load):
    assert item_of(row) == CaptionItem(name, number, load)
