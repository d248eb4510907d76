"""Bytes into text."""

from appliance.workout.files.document import UnreadableFileError
from appliance.workout.files.kinds import SAVE_AS

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def decode(data: bytes) -> str:
    """Text as Notepad, TextEdit or a spreadsheet saves it. Raises ValueError for anything else."""
    if data.isascii() and 0 not in data:
        return data.decode()  # as most files are, without the 0.15 s and 35 MB of loading the library
    from chardet import detect

    found = detect(data, include_encodings=_ENCODINGS, no_match_encoding=None, max_bytes=len(data))
    try:
        return data.decode(found["encoding"] or "utf-8-sig")  # it names none where there are control codes
    except UnicodeDecodeError:
        raise UnreadableFileError(f"This is not a text file. {SAVE_AS}") from None
