"""What every format yields (paragraphs and tables), the texts that those come to, and why a file may be refused."""

from collections.abc import Iterable

from msgspec import Struct

from appliance.workout.statements import Note

MOST_CELLS = 500_000
MOST_COLUMNS = 16_384  # as in Excel
TOO_MANY_CELLS = f"A table in it has more than {MOST_CELLS:,} cells. Keep only the workouts in the file."


class UnreadableFileError(ValueError):
    """Says why, and what to do."""


class OverLimitError(UnreadableFileError):
    """The file is too large, or takes too much time or memory."""


class Cell(Struct, eq=False, gc=False):
    """A merged cell is one object that stands in every place that it covers."""

    text: str = ""


Row = list[Cell]
EMPTY = Cell()


class Table(Struct, frozen=True):
    rows: list[Row]
    tab: str | None = None  # its name, where the table is a whole sheet


class Doubt(Struct, frozen=True):
    """Becomes a note on the workout that it stands in."""

    text: str
    everywhere: bool = False  # on each of the file's workouts


Line = str | Doubt
Block = Line | Table


class NamedText(Struct, frozen=True):
    """What is read in one go: the file's days, or a tab that has none."""

    text: str
    name: str = ""  # where the file's own will not do
    notes: tuple[Note, ...] = ()
    days: tuple[int, ...] = ()  # the line below the heading of each day that has a clock in a table


class Content(Struct, frozen=True):
    texts: tuple[NamedText, ...] = ()
    problem: Note | None = None  # refuses the file; a table that was not understood still has its text
    over_limit: bool = False
    seconds: float | None = None  # that it took to open, if it is of a kind whose time is capped

    @property
    def text(self) -> str:
        return "\n\n".join(text.text for text in self.texts)


def table_of(rows: Iterable[Iterable[str]], tab: str | None = None) -> Table:
    return Table([[Cell(text) if text else EMPTY for text in row] for row in rows], tab)


def check_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise OverLimitError(TOO_MANY_CELLS)
