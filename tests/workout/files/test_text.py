import pytest

from appliance.workout.files import read_file
from appliance.workout.files.decoding import decode
from appliance.workout.statements import MOST_BYTES
from tests.workout.reading_helpers import shape
from tests.workout.word_files import LOGO, NUMBERED, paragraphs, table, word_file

TEXT = "“Café”\nEvery 2:30 × 4\n• 6 dips\n\nAMRAP 5 – go\n7 curls"
SHAPE = "Every 2:30 x 4 [6 dips] || AMRAP 5:00 [7 curls]"
RTF = (
    rb"{\rtf1\ansi\ansicpg1252{\fonttbl\f0 Helvetica;}\f0\b Every 2:30 \'d7 4\b0\par "
    rb"\'95 6 dips\par\par AMRAP 5\par 7 curls}"
)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *(("Legs.txt", TEXT.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        ("Legs.txt", b"\xfe\xff" + TEXT.encode("utf-16-be")),
        ("Legs.txt", TEXT.encode("utf-16-be")),
        ("Legs.docx", word_file(TEXT, LOGO, logo=bytes(2 * MOST_BYTES))),
        ("Legs.TXT", TEXT.replace("\n", "\r").encode() + b"\0\0"),
        ("Legs.rtf", RTF),
        ("Legs.txt", RTF),
        ("Legs.docx", word_file(TEXT)),
        ("Legs.md", b"# Lift\n**Every 2:30 x 4**\n* 6 dips\n# Race\nAMRAP 5\n* 7 curls"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_reads_the_same_however_it_was_saved(name, data):
    (workout,) = read_file(name, data)
    assert (workout.name, shape(workout), workout.notes) == ("Legs", SHAPE, ())


@pytest.mark.parametrize(
    "slots",
    [
        paragraphs("ski\ndips", NUMBERED),
        table(("Min 1", "ski"), ("Min 2", "dips")),
        table(("Min 1\nski", "Min 2\ndips")),
        "<w:p><w:r><w:t>Odd: ski</w:t><w:br/><w:t>Even: dips</w:t></w:r></w:p>",
    ],
    ids=["automatic numbers", "rows", "columns", "line break"],
)
def test_words_lists_and_tables_keep_their_meaning(slots):
    (workout,) = read_file("Legs.docx", word_file("EMOM 8", slots))
    assert shape(workout) == "EMOM 8 {ski, dips}"


@pytest.mark.parametrize(
    "rows",
    [
        [["Monday", "Tuesday"], ["EMOM 6\n6 dips", "AMRAP 5\n7 curls"], ["AMRAP 4\n8 squats", ""]],
        [["Week 2", "Mon", "Tue"], ["Skill", "EMOM 6: 6 dips", ""], ["WOD", "AMRAP 4: 8 squats", "AMRAP 5: 7 curls"]],
        [["Monday\nEMOM 6\n6 dips", "Tuesday\nAMRAP 5\n7 curls"], ["AMRAP 4\n8 squats", ""]],
        [["Monday", "EMOM 6\n6 dips\n\nAMRAP 4\n8 squats"], ["Tuesday", "AMRAP 5\n7 curls"]],
    ],
    ids=["days across", "sections down the side", "days in their cells", "days down"],
)
def test_a_week_in_a_word_table_is_a_workout_a_day(rows):
    week = read_file("Week.docx", word_file("", table(*rows)))
    assert [(workout.day.weekday, shape(workout)) for workout in week] == [
        (0, "EMOM 6 [6 dips] || AMRAP 4:00 [8 squats]"),
        (1, "AMRAP 5:00 [7 curls]"),
    ]


@pytest.mark.parametrize(
    ("text", "encoding"), [("5×5 – é", "cp1252"), ("Ski 🔥", "utf-8"), ("é", "utf-8-sig"), ("5×5", "utf-16")]
)
def test_a_short_text_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"", "This is not a PDF, or it is damaged"),
        ("a.txt", b"%PDF-1.7", "not a PDF"),
        ("a.HEIC", b"x" * (MOST_BYTES + 1), "A photo"),
        ("a.xlsx", b"PK\x03\x04", "not a workbook"),
        ("a.txt", b"x" * (MOST_BYTES + 1), "1 MB"),
        ("a.docx", b"x" * (10 * MOST_BYTES + 1), "10 MB"),
        ("a.txt", b"\x81\x8d\xff", "not a text file"),
        ("a.docx", word_file(TEXT)[:60], "damaged"),
        ("a.docx", word_file(" " * 21 * MOST_BYTES), "more than 20 MB"),
        ("a.docx", word_file("x" * (MOST_BYTES + 1)), "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_read_is_named(name, data, cause):
    (refusal,) = read_file(name, data)
    assert refusal.error.line is None
    assert cause in refusal.error.text
