"""Files as people save them, made into plain text for the reader.

A module of `formats` opens a file into paragraphs and tables, `tables` lays those out as lines, and `limits` caps
both. Each is imported only when it is needed, which keeps them out of the time to a lit panel.
"""

from collections.abc import Callable
from datetime import date
from importlib import import_module
from pathlib import PurePath

from msgspec import structs

from appliance.settings import Changes, SettingsError, read_changes
from appliance.workout.days.allowance import Allowance, read_in_full
from appliance.workout.files.decoding import decode
from appliance.workout.files.document import Content, NamedText, OverLimitError, Table, UnreadableFileError
from appliance.workout.files.kinds import (
    FORMATS,
    MARKDOWN_SUFFIXES,
    SAVE_AS,
    UNREAD_FORMATS,
    WORKOUT_SUFFIXES,
    most_bytes,
    true_suffix,
)
from appliance.workout.files.notes import with_notes
from appliance.workout.reader import read_nearest, too_large
from appliance.workout.statements import MOST_BYTES, Note, Reading, Refusal

__all__ = [
    "SAVE_AS",
    "UNREAD_FORMATS",
    "WORKOUT_SUFFIXES",
    "Content",
    "most_bytes",
    "open_file",
    "read_content",
    "read_file",
    "read_settings",
]

# Sizes that cannot come near the limits, and are read without a child process.
_HARMLESS_TEXT = 30_000
_HARMLESS_SETTINGS = 4000  # the cost of a TOML key grows with the square of its length


def read_file(file_name: str, data: bytes) -> tuple[Reading, ...]:
    """Never raises. Of a large file, one byte past `most_bytes` is enough to refuse it."""
    return read_in_full(read_content(file_name, open_file(file_name, data)))


def open_file(file_name: str, data: bytes) -> Content:
    """The first half of `read_file`, for a caller that looks at the text before it has it read. Never raises."""
    suffix = true_suffix(PurePath(file_name).suffix.lower(), data)
    try:
        if suffix in UNREAD_FORMATS:
            raise UnreadableFileError(f"{UNREAD_FORMATS[suffix]} is not read. {SAVE_AS}")
        if len(data) > (most := most_bytes(file_name)):
            raise OverLimitError(too_large(most).text)
        if suffix not in FORMATS:
            return _open_text(decode(data))
        return _open_document(FORMATS[suffix], data)
    except UnreadableFileError as error:
        return Content(problem=Note(None, str(error)), over_limit=isinstance(error, OverLimitError))
    except Exception as error:  # one file must not stop a stick's import
        return Content(problem=Note(None, f"It could not be read ({type(error).__name__}). {SAVE_AS}"))


def read_content(file_name: str, content: Content, today: date | None = None) -> tuple[Reading, ...]:
    """Of a long file, only the workouts nearest to `today` get their parts."""
    path = PurePath(file_name)
    if content.problem:
        return (Refusal(path.stem, content.problem),)
    if content.seconds is None or len(content.text) < _HARMLESS_TEXT:
        return _read_texts(path, content.texts, today)
    from appliance.workout.files.limits import capped

    try:
        return capped(_read_texts, path, content.texts, today, spent=content.seconds)[0]
    except OverLimitError as error:
        return (Refusal(path.stem, Note(None, str(error))),)


def read_settings(data: bytes) -> Changes:
    """The changes that a settings file asks for, or a SettingsError."""
    if len(data) > MOST_BYTES:
        raise SettingsError("It is over 1 MB. Keep only the settings in it.")
    try:
        text = _settings_text(data)
        if len(text) <= _HARMLESS_SETTINGS:
            return read_changes(text)
        from appliance.workout.files.limits import capped

        return capped(read_changes, text)[0]
    except OverLimitError:
        raise SettingsError("It takes too much time or memory to read. Keep only the settings in it.") from None
    except UnreadableFileError:
        raise SettingsError("This is not a text file. Save it as plain text.") from None


def _settings_text(data: bytes) -> str:
    """TextEdit saves as rich text unless it is told not to."""
    if true_suffix(".toml", data) == ".toml":
        return decode(data)
    content = open_file("gymwall.toml", data)
    if content.problem and not content.text:
        raise UnreadableFileError(content.problem.text)
    return content.text


def _open_text(text: str) -> Content:
    from appliance.workout.files.content import content_of
    from appliance.workout.files.formats.plain import blocks_in

    blocks = blocks_in(text)
    is_a_large_sheet = len(text) > _HARMLESS_TEXT and any(isinstance(block, Table) for block in blocks)
    return _within_limits(content_of, blocks) if is_a_large_sheet else content_of(blocks)


def _open_document(module: str, data: bytes) -> Content:
    from appliance.workout.files.content import content_of_document

    opener = import_module(f"{__name__}.formats.{module}")  # here, so that not every child has to
    return _within_limits(content_of_document, opener.blocks_of, opener.KIND, data)


def _within_limits(work: Callable[..., Content], *arguments: object) -> Content:
    from appliance.workout.files.limits import capped

    content, seconds = capped(work, *arguments)
    return structs.replace(content, seconds=seconds)


def _read_texts(path: PurePath, texts: tuple[NamedText, ...], today: date | None) -> tuple[Reading, ...]:
    allowance = Allowance(today)
    markdown = path.suffix.lower() in MARKDOWN_SUFFIXES
    return tuple(
        reading
        for text in texts
        for reading in with_notes(read_nearest(text.text, text.name or path.stem, markdown, allowance), text)
    )
