"""A PDF that holds text. It has no paragraphs or tables, only letters in places, so `pages` finds them again."""

import ctypes
import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import pypdfium2
from pypdfium2 import raw

from appliance.workout.files.document import Block, Doubt, UnreadableFileError
from appliance.workout.files.kinds import SAVE_AS
from appliance.workout.files.pages.arrangement import blocks_on
from appliance.workout.files.pages.shapes import Area, DrawnPage, TextRun

KIND = "a PDF"

_SCANNED = f"This PDF is a scan or a picture, with no text in it. Export it again from where it was written. {SAVE_AS}"
_RECOGNIZED = Doubt("This PDF is a scan, and its text is a program's guess. Check every number.", everywhere=True)
_THIN = 2.5  # points; a rule is drawn as a line, or as a rectangle no thicker than this


def blocks_of(data: bytes) -> list[Block]:
    pages = []
    with pypdfium2.PdfDocument(data) as document:
        for number, source in enumerate(document, 1):
            pages.append(_page(source, number))
            source.close()
    if not any(page.phrases for page in pages):
        raise UnreadableFileError(_SCANNED)
    return blocks_on(pages)


def _page(source: pypdfium2.PdfPage, number: int) -> DrawnPage:
    text = source.get_textpage()
    angles = Counter(
        round(raw.FPDFText_GetCharAngle(text, at) / math.pi * 2) % 4 for at in range(0, text.count_chars(), 7)
    )
    turns = angles.most_common(1)[0][0] if angles else 0
    upright = pypdfium2.PdfMatrix().rotate(90 * turns, ccw=True).scale(1, -1)  # y counts down
    rules = [*_rules(source, upright), *_strike_outs(source, upright)]
    page = DrawnPage(Area(*upright.on_rect(*source.get_bbox())), rules)
    page.phrases.extend(_phrases(text, upright, page))
    if not page.phrases and any(source.get_objects([raw.FPDF_PAGEOBJ_IMAGE])):
        page.doubts.append(Doubt(f"Page {number} is a picture, and is not read. If it has a workout, type that out."))
    elif page.phrases and _is_invisible(text):
        page.doubts.append(_RECOGNIZED)
    return page


def _is_invisible(text: pypdfium2.PdfTextPage) -> bool:
    first = raw.FPDFText_GetTextObject(text, 0)
    return bool(first) and raw.FPDFTextObj_GetTextRenderMode(first) == raw.FPDF_TEXTRENDERMODE_INVISIBLE


def _phrases(text: pypdfium2.PdfTextPage, upright: pypdfium2.PdfMatrix, page: DrawnPage) -> Iterator[TextRun]:
    """Runs of letters on one line with no wide gap, in the order in which they were drawn."""
    phrase = None
    is_spaced = False
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if raw.FPDFText_IsGenerated(text, index):
            is_spaced = True
            continue
        box = Area(*upright.on_rect(*text.get_charbox(index, loose=True)))
        if phrase and not phrase.goes_on_with(box, is_spaced, page):
            yield from [phrase] * bool(phrase.text.strip())
            phrase = None
        if phrase is None and letter.isspace():
            continue
        phrase = phrase or TextRun("", box)
        shown = "" if page.is_struck(box) else "-" if letter in "\x02\ufffe" else letter  # a hyphen at a line's end
        phrase.add(" " * (is_spaced and bool(phrase.text)) + shown, None if letter.isspace() else box)
        phrase.end, is_spaced = box.right, False
    if phrase and phrase.text.strip():
        yield phrase


def _rules(source: pypdfium2.PdfPage, upright: pypdfium2.PdfMatrix) -> Iterator[Area]:
    for path in source.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        matrix, outer = path.get_matrix(), path.container
        while outer:
            matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
        fill, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, fill, stroked)
        for points in _outlines(path, matrix.multiply(upright)):
            sides = pairwise(points) if stroked.value else [points] * bool(fill.value)
            for side in sides:
                across, down = zip(*side, strict=True)
                box = Area(min(across), min(down), max(across), max(down))
                if min(box.width, box.height) <= _THIN < max(box.width, box.height):
                    yield box


def _outlines(path: pypdfium2.PdfObject, matrix: pypdfium2.PdfMatrix) -> list[list[tuple[float, float]]]:
    """None, if the path has curves: it is a drawing."""
    outlines: list[list[tuple[float, float]]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            return []
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        outlines[-1].append(matrix.on_point(x.value, y.value))
    return outlines


def _strike_outs(source: pypdfium2.PdfPage, upright: pypdfium2.PdfMatrix) -> Iterator[Area]:
    """Those that were added in a PDF viewer, each as the line that it draws."""
    for index in range(raw.FPDFPage_GetAnnotCount(source)):
        mark, corners = raw.FPDFPage_GetAnnot(source, index), raw.FS_QUADPOINTSF()
        is_strike_out = raw.FPDFAnnot_GetSubtype(mark) == raw.FPDF_ANNOT_STRIKEOUT
        for line in range(raw.FPDFAnnot_CountAttachmentPoints(mark) if is_strike_out else 0):
            raw.FPDFAnnot_GetAttachmentPoints(mark, line, corners)
            across, down = (corners.x1, corners.x2, corners.x3), (corners.y1, corners.y2, corners.y3)
            box = Area(*upright.on_rect(min(across), min(down), max(across), max(down)))
            yield Area(box.left, box.middle, box.right, box.middle)
        raw.FPDFPage_CloseAnnot(mark)
