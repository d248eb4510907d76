"""`gymwall check` on a week and on a year of classes, in each kind of file."""

import csv
import tempfile
from datetime import date, timedelta
from io import BytesIO, StringIO
from pathlib import Path

from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer
from xlsxwriter import Workbook

from tests.benchmarks.figures import command_time
from tests.benchmarks.posts import whole_classes
from tests.workout.files.test_sheets import cell, open_document, row
from tests.workout.word_files import word_file

HEADINGS = ("Date", "Workout")


def dated_classes(count, first):
    """A day's heading and its class, for each day from `first`."""
    return [(f"{first + timedelta(day)}", text.strip()) for day, text in enumerate(whole_classes(count, seed=3))]


def as_text(days):
    return "\n\n".join(f"{day}\n{text}" for day, text in days)


def as_markdown(days):
    return "\n\n".join(f"# {day}\n{text}" for day, text in days).encode()


def as_rich_text(days):
    return (r"{\rtf1\ansi " + as_text(days).replace("\n", "\\par\n") + "}").encode()


def as_csv(days):
    csv.writer(sheet := StringIO()).writerows([HEADINGS, *days])
    return sheet.getvalue().encode()


def as_workbook(days):
    with Workbook(data := BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate([HEADINGS, *days]):
            sheet.write_row(number, 0, cells)
    return data.getvalue()


def as_open_document(days):
    rows = [row(*(cell(text.replace("\n", "</text:p><text:p>")) for text in cells)) for cells in [HEADINGS, *days]]
    return open_document(rows)


def as_pdf(days):
    lines = [Paragraph(line) if line else Spacer(0, 12) for line in as_text(days).split("\n")]
    SimpleDocTemplate(data := BytesIO()).build(lines)
    return data.getvalue()


WRITERS = {
    ".txt": lambda days: as_text(days).encode(),
    ".md": as_markdown,
    ".docx": lambda days: word_file(as_text(days)),
    ".rtf": as_rich_text,
    ".csv": as_csv,
    ".xlsx": as_workbook,
    ".ods": as_open_document,
    ".pdf": as_pdf,
}


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        for suffix, write in WRITERS.items():
            for span, count, runs in (("a week", 7, 3), ("a year", 365, 1)):
                file = Path(scratch, f"Plan{suffix}")
                file.write_bytes(write(dated_classes(count, date(2030, 1, 1))))
                yield command_time(
                    f"check, {span} in {suffix}", scratch, "check", file, "--json", runs=runs, lines=count
                )
