"""A whole file's paragraphs and tables, put together as the texts that the reader gets."""

import re
from collections.abc import Callable, Container, Iterable

from appliance.workout.files.document import (
    Block,
    Content,
    Doubt,
    Line,
    NamedText,
    OverLimitError,
    Table,
    UnreadableFileError,
)
from appliance.workout.files.tables.cells import NotAWorkoutError, NotUnderstoodError, has_time, row_text, shows_work
from appliance.workout.files.tables.headings import day_in, is_dated, is_short_date, is_week
from appliance.workout.files.tables.layout import lay_out
from appliance.workout.files.tables.passages import Passage, headings_of
from appliance.workout.reader import too_large
from appliance.workout.statements import MOST_BYTES, Note

_NOT_FOR_THE_WALL = re.compile(
    r"\b(template|example|sample|blank|copy me|do not (use|edit)|read ?me|instructions|how to"
    r"|prs|pbs|records|results|scores|leaderboard|attendance)\b",
    re.IGNORECASE,
)


def content_of_document(blocks_of: Callable[[bytes], list[Block]], kind: str, data: bytes) -> Content:
    try:
        blocks = blocks_of(data)
    except (UnreadableFileError, MemoryError):
        raise
    except Exception as error:  # each library, and each that it builds on, has errors of its own
        advice = "Open it and save it again, with no password."
        raise UnreadableFileError(f"This is not {kind}, or it is damaged or locked. {advice}") from error
    return content_of(blocks)


def content_of(blocks: list[Block]) -> Content:
    left_out = [block for block in blocks if _is_not_for_the_wall(block)]
    if any(isinstance(block, Table) and block not in left_out and _shows_work(block) for block in blocks if left_out):
        blocks = [block for block in blocks if block not in left_out]
    tables = [block for block in blocks if isinstance(block, Table)]
    passages: list[Passage] = []
    failures: list[NotUnderstoodError] = []
    above = ""  # the last paragraph, which may name a calendar's month
    for block in blocks:
        if not isinstance(block, Table):
            passages.append(Passage([block]))
            above = block if isinstance(block, str) and block.strip() else above
            continue
        try:
            laid_out = lay_out(block, block.tab or above)
            passages += laid_out if block.tab is None else _of_tab(block.tab, laid_out, is_alone=len(tables) == 1)
        except NotUnderstoodError as error:
            failures.append(error)
            passages.append(Passage(_set_aside(block, error)))
    has_paragraphs = any(isinstance(block, str) and shows_work(block) for block in blocks)
    if failures and len(failures) == len(tables) and not has_paragraphs:
        rows = (row_text(row) for table in tables for row in table.rows)
        return Content(
            () if isinstance(failures[0], NotAWorkoutError) else (_text(rows),), Note(None, str(failures[0]))
        )
    texts = tuple(_texts(passages))
    if sum(len(text.text) for text in texts) > MOST_BYTES:
        raise OverLimitError(too_large(MOST_BYTES).text)
    return Content(texts)


def _is_not_for_the_wall(block: Block) -> bool:
    """A tab that others are copied from, that says how to fill them in, or that keeps scores."""
    return isinstance(block, Table) and bool(block.tab and _NOT_FOR_THE_WALL.search(block.tab))


def _shows_work(table: Table) -> bool:
    return any(shows_work(cell.text) for row in table.rows for cell in row)


def _set_aside(table: Table, error: NotUnderstoodError) -> list[Line]:
    """A table that is not understood, beside something that is. A tab with no day or time in it is passed over."""
    if isinstance(error, NotAWorkoutError):
        return []
    rows = list(filter(None, map(row_text, table.rows)))
    if table.tab is None:
        return [Doubt(f"This table was not read. {error}"), *(f"// {row}" for row in rows)]
    is_for_us = day_in(table.tab) or any(has_time(row) or day_in(row) for row in rows)
    return [Doubt(f'The tab "{table.tab}" was not read. {error}')] if is_for_us else []


def _of_tab(tab: str, passages: list[Passage], is_alone: bool) -> list[Passage]:
    """A tab's name is its day, or else a banner above its days, or else the name of its workout."""
    has_days = any(passage.day for passage in passages)
    for passage in passages:
        if passage.day:
            is_a_date = is_dated(tab) or is_short_date(tab.replace("-", "/"))  # a tab's name cannot hold a slash
            passage.put_under(f"Week of {tab}" if is_a_date and not is_week(tab) else tab)
        elif day_in(tab) and not has_days:
            passage.day = tab
        elif not is_alone:
            passage.name = passage.name or tab
    return passages


def _texts(passages: list[Passage]) -> list[NamedText]:
    """Passages with a name are workouts apart. Of several, those that show no work are notes, lists and records."""
    main: list[Line] = []
    day_starts: set[int] = set()
    apart: dict[str, list[Line]] = {}
    for passage, heading in zip(passages, headings_of(passages), strict=True):
        if passage.name and not passage.day:
            apart.setdefault(passage.name, []).extend(passage.lines)
        else:
            main += [*(heading if main else heading[1:]), *passage.lines]
            if passage.day and any(isinstance(line, str) and has_time(line) for line in passage.lines):
                day_starts.add(len(main) - len(passage.lines))
    everywhere = [line for line in main if isinstance(line, Doubt) and line.everywhere]
    texts = [_text([*everywhere, *lines], name) for name, lines in apart.items()]
    timed = [text for text in texts if shows_work(text.text)]
    whole = _text(main, day_starts=day_starts)
    if whole.text.strip() or not texts:
        return [whole, *timed]
    texts = timed or texts
    name = texts[0].name if len(texts) > 1 else ""
    return [NamedText(texts[0].text, name, tuple(dict.fromkeys(whole.notes + texts[0].notes))), *texts[1:]]


def _text(lines: Iterable[Line], name: str = "", day_starts: Container[int] = ()) -> NamedText:
    rows: list[str] = []
    notes: list[Note] = []
    days: list[int] = []
    count = 0
    for index, line in enumerate(lines):
        if index in day_starts:
            days.append(count + 1)
        if isinstance(line, Doubt):
            notes.append(Note(None if line.everywhere else max(count, 1), line.text))
        else:
            rows.append(line)
            count += len(f"{line}\n".splitlines())
    return NamedText("\n".join(rows), name, tuple(dict.fromkeys(notes)), tuple(days))
