from datetime import date, time
from io import BytesIO
from zipfile import ZipFile

import pytest
from xlsxwriter import Workbook

from appliance.workout.files import open_file, read_file
from tests.workout.files.helpers import lines_in

WEEK = "Mon¶AMRAP 5¶5 dips, then 6 more¶Tue¶EMOM 6¶6 squats"
CSV = 'Our week,\n,\nMon,Tue\n"AMRAP 5\n5 dips, then 6 more","EMOM 6\n6 squats"\n'
TSV = CSV.replace(",\n", "\t\n").replace("Mon,", "Mon\t").replace('","', '"\t"')


def workbook(fill):
    with Workbook(data := BytesIO()) as book:
        fill(book, book.add_worksheet())
    return data.getvalue()


def open_document(rows, columns=""):
    names = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    struck = '<style:style style:name="X"><style:text-properties style:text-line-through-type="single"/></style:style>'
    with ZipFile(data := BytesIO(), "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest/>")
        file.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{struck}</office:automatic-styles>"
            f'<office:body><office:spreadsheet><table:table table:name="Plan">{columns}{"".join(rows)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return data.getvalue()


def row(*cells, says=""):
    return f"<table:table-row {says}>{''.join(cells)}</table:table-row>"


def cell(text, says='office:value-type="string"'):
    return f"<table:table-cell {says}><text:p>{text}</text:p></table:table-cell>"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", CSV.encode()),
        ("a.CSV", TSV.replace("\t", ";").replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.csv", f"sep=,\n{CSV}".encode()),
        ("a.tsv", TSV.encode()),
        ("a.txt", TSV.encode("utf-16")),
        ("a.txt", CSV.encode()),
        ("a.md", b"| Mon | Tue |\n|---|:-:|\n| AMRAP 5<br>5 dips, then 6 more | EMOM 6<br>6 squats |"),
    ],
)
def test_a_week_saved_as_text_is_still_a_table(name, data):
    assert lines_in(name, data) == WEEK


@pytest.mark.parametrize(
    "text", ["Monday, Wednesday\nAMRAP 5\n5 dips, 6 squats", "Work, rest\n(3)\n\t:30 Row\n\t:30 Rest", "Run | Row"]
)
def test_commas_and_tabs_alone_make_no_table(text):
    assert open_file("a.txt", text.encode()).text == text


def test_days_that_are_only_spaced_apart_get_a_note():
    (workout,) = read_file("a.txt", b"Monday      Tuesday\nAMRAP 5     EMOM 6\n5 dips      6 squats")
    assert "side by side" in workout.notes[0].text


def test_what_a_workbook_does_not_show_is_not_read():
    def fill(book, sheet):
        struck = book.add_format({"font_strikeout": True})
        sheet.write_row("B2", ["Mon", "Tue", "Wed"])
        sheet.write_rich_string("B3", "AMRAP ", struck, "20", book.add_format(), "5")
        sheet.write_rich_string("C3", struck, "AMRAP 9", book.add_format({"bold": True}), "EMOM 6", struck)
        sheet.write_row("B4", ["Cap 3", 7], struck)
        sheet.write_row("B5", ["AMRAP 30", "AMRAP 30"])
        sheet.write_row("B6", ["5 dips, then 6 more", "6 squats", "AMRAP 30"])
        sheet.set_row(4, options={"hidden": True})
        sheet.set_column("D:D", options={"hidden": True})
        old = book.add_worksheet("Thursday")
        old.write("A1", "AMRAP 30")
        old.hide()

    assert lines_in("a.xlsx", workbook(fill)) == WEEK


def test_a_cell_is_read_as_it_is_shown():
    def fill(book, sheet):
        sheet.write_row("A1", ["Date", "Exercise", "Work", "Rest", "Load"])
        sheet.merge_range("A2:A3", "")
        sheet.write("A2", date(2027, 1, 4), book.add_format({"num_format": "d-mmm"}))
        sheet.write_column("B2", ["Ski", "Sled"])
        sheet.write_column("C2", [time(0, 40), time(0, 30)], book.add_format({"num_format": "h:mm"}))
        sheet.write("D2", time(0, 15), book.add_format({"num_format": "mm:ss"}))
        sheet.write("E3", 0.75, book.add_format({"num_format": "0%"}))

    assert lines_in("a.xlsx", workbook(fill)) == "2027-01-04¶0:40 Ski¶Rest 15:00¶0:30 Sled @ 75%"


def test_a_merged_cell_counts_for_each_of_its_days_under_any_file_name():
    def fill(_, sheet):
        sheet.write_row("C3", ["Mon", "Tue"])
        sheet.merge_range("C4:D4", "AMRAP 5")

    assert lines_in("a.txt", workbook(fill)) == "Mon¶AMRAP 5¶Tue¶AMRAP 5"


def test_a_formula_with_no_value_gets_a_note():
    def fill(_, sheet):
        sheet.write("A1", "AMRAP 5")
        sheet.write_formula("A2", "=B9", value="")

    (workout,) = read_file("a.xlsx", workbook(fill))
    assert "formula" in workout.notes[0].text


def test_an_open_document_sheet_is_read_as_it_is_shown():
    rows = [
        row(cell("Mon"), cell("Tue")),
        row(
            cell("3:00 row", 'office:value-type="string" table:number-columns-spanned="2"'),
            "<table:covered-table-cell/>",
        ),
        row(cell("AMRAP 30"), says='table:visibility="collapse"'),
        row(cell('AMRAP <text:span text:style-name="X">20</text:span>5'), cell("EMOM 6", 'table:style-name="X"')),
        row(cell("5 dips"), cell("1:30", 'office:value-type="time" office:time-value="PT01H30M00S"')),
    ]
    assert lines_in("a.ods", open_document(rows)) == "Mon¶3:00 row¶AMRAP 5¶5 dips¶Tue¶3:00 row¶1:30"


def test_a_hidden_column_among_equal_cells():
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/><table:table-column/>'
    same = cell("AMRAP 5", 'office:value-type="string" table:number-columns-repeated="3"')
    data = open_document([row(cell("Mon"), cell("Tue"), cell("Wed")), row(same)], columns)
    assert lines_in("a.ods", data) == "Mon¶AMRAP 5¶Wed¶AMRAP 5"


def test_a_sheet_with_a_cell_in_its_far_corner_is_refused():
    def fill(_, sheet):
        sheet.write("A1", "AMRAP 5")
        sheet.write("XFD1048576", "x")

    assert open_file("a.xlsx", workbook(fill)).over_limit


def test_tabs_for_this_week_and_next_stay_apart_and_a_template_is_left_out():
    def fill(book, _):
        for minutes, tab in enumerate(("Template", "This Week", "Next week's WODs"), 5):
            sheet = book.add_worksheet(tab)
            sheet.write_row("A1", ["Mon", "Tue"])
            sheet.write_row("A2", [f"AMRAP {minutes}"] * 2)

    read = [(each.day.weeks_ahead, each.source.strip(), each.notes) for each in read_file("a.xlsx", workbook(fill))]
    assert read == [(0, "AMRAP 6", ())] * 2 + [(1, "AMRAP 7", ())] * 2


def tabs(days_by_tab):
    def fill(book, _):
        for tab, days in days_by_tab.items():
            sheet = book.add_worksheet(tab)
            sheet.write_row("A1", days)
            sheet.write_row("A2", ["AMRAP 5"] * len(days))

    return read_file("a.xlsx", workbook(fill))


def test_beside_a_known_class_each_tab_with_a_name_of_its_own_is_a_class():
    week = ["Mon", "Tue"]
    read = tabs({"WODs": week, "Kids plan": ["11 Jan", "12 Jan"], "Ninjas": week})
    assert [(each.track, each.notes) for each in read[::2]] == [("", ()), ("Kids", ()), ("Ninjas", ())]


def test_tabs_for_the_weeks_of_two_months_are_dated():
    read = tabs(dict.fromkeys(["Jan wk 2", "Week 1 February"], ("Mon", "Tue")))
    assert [(each.day.month, each.day.day, each.notes) for each in read[::2]] == [(1, 10, ()), (2, 3, ())]


@pytest.mark.parametrize(
    ("names", "days"), [("Old|New", "Mon|Tue"), ("Jan 18-22|Spare", "Mon|Tue"), ("A|Copy of A", "11 Jan|12 Jan")]
)
def test_days_that_two_tabs_have_get_a_note_in_both(names, days):
    read = tabs(dict.fromkeys(names.split("|"), days.split("|")))
    assert ["comes twice" in each.day_note.text for each in read] == [True] * 4


def test_a_tab_called_template_is_read_if_no_other_has_work():
    assert len(tabs({"Template": ["Mon", "Tue"]})) == 2


def test_cells_that_were_exported_as_html_are_plain_text():
    data = b"Mon,Tue\n<p><b>AMRAP 5</b></p><p>5 dips &amp; 6 more</p>,EMOM 6<br/>6 squats <80%"
    assert lines_in("a.csv", data) == "Mon¶AMRAP 5¶5 dips & 6 more¶Tue¶EMOM 6¶6 squats <80%"
