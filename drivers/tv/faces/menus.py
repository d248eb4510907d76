"""The faces outside a workout."""

from appliance.ports.views import (
    Button,
    EditScreen,
    MenuScreen,
    NoticeScreen,
    Pattern,
    PatternScreen,
)
from appliance.ports.words import BLANK
from drivers.colours import AMBER, BLACK, CARD, GREY, MINT, OF_STATE, WHITE
from drivers.tv.faces.page import GAP, TvPage
from drivers.tv.lettering import LINE_HEIGHT
from drivers.tv.sheet import CENTRE, RIGHT, Place

MOST_LINES = 10
MOST_FIELDS = 6


def draw_menu(page: TvPage, screen: MenuScreen) -> None:
    sheet = page.sheet
    title = "" if screen.title.upper() == "MENU" else screen.title
    page.head("MENU", WHITE, title, corner=f"{screen.position}/{screen.count}" if screen.count else "")
    page.foot(("GO", "choose"), ("NEXT", "next"), ("+  –", "scroll"), ("BACK", "back"))
    items = page.body
    if screen.detail or screen.flagged:
        card, items = items.cut_right(items.width * 0.45, GAP)
        _draw_detail(page, card, screen)
    height = items.height / max(5, len(screen.items))
    for index, (item, row) in enumerate(zip(screen.items, items.rows(height), strict=False)):
        if index == screen.selected:
            sheet.box(row, AMBER, radius=18)
        sheet.text(row.inset(GAP, 6), item, height * 0.62, BLACK if index == screen.selected else WHITE)


def _draw_detail(page: TvPage, place: Place, screen: MenuScreen) -> None:
    """A card as tall as its lines, of which the least important may find no room."""
    sheet = page.sheet
    if screen.flagged:
        flag, place = place.cut_top(88, gap=16)
        page.flag(flag)
    rows, rest = [], place.inset(GAP, GAP)
    for index, line in enumerate(screen.detail):
        size = 50 if index else 72
        if rest.height < size * (LINE_HEIGHT + 0.3):
            break
        height = size * (LINE_HEIGHT * sheet.lines_needed(line, size, rest.width, MOST_LINES) + 0.3)
        row, rest = rest.cut_top(min(height, rest.height))
        rows.append((row, line, size, WHITE if index else AMBER))
    if rows:
        sheet.box(place.cut_top(sum(row.height for row, *_ in rows) + 2 * GAP)[0], CARD)
    for row, line, size, colour in rows:
        sheet.text(row, line, size, colour)


def draw_edit(page: TvPage, screen: EditScreen) -> None:
    sheet = page.sheet
    place = f"{screen.selected + 1}/{len(screen.fields)}" if len(screen.fields) > MOST_FIELDS else ""
    page.head("SET", WHITE, screen.title, place)
    next_field = [("NEXT", "next field")] if len(screen.fields) > 1 else []
    page.foot(("+  –", "change"), *next_field, ("GO", "confirm"), ("BACK", "back"))
    first = max(0, min(screen.selected - MOST_FIELDS // 2, len(screen.fields) - MOST_FIELDS))
    fields = screen.fields[first : first + MOST_FIELDS]
    height = page.body.height / max(2, len(fields))
    centred = page.body.inset(0, (page.body.height - height * len(fields)) / 2)
    for index, (field, row) in enumerate(zip(fields, centred.rows(height), strict=True), first):
        chosen = index == screen.selected
        sheet.box(row.inset(0, 6), AMBER if chosen else CARD)
        label, value = row.inset(56, 8).columns(2, GAP)
        sheet.text(label, field.label, min(height * 0.5, 88), BLACK if chosen else GREY)
        sheet.text(value, field.value, height * 0.7, BLACK if chosen else WHITE, RIGHT)


def draw_notice(page: TvPage, screen: NoticeScreen) -> None:
    sheet = page.sheet
    page.head("NOTICE", WHITE)
    sheet.box(page.body, CARD)
    body = page.body.inset(64, 48)
    if screen.countdown is not None:
        clock, body = body.cut_right(body.width * 0.3, 64)
        sheet.clock(clock.inset(0, clock.height * 0.22), str(screen.countdown).rjust(2, BLANK), AMBER, CARD)
    lines = screen.lines[:MOST_LINES]
    title, below = body.inset(0, max(0, (body.height - 300 - 110 * len(lines)) / 2)).cut_top(300)
    sheet.text(title, screen.title, 150, AMBER, CENTRE)
    for line in lines:
        row, below = below.cut_top(min(110, (body.height - 300) / len(lines)))
        sheet.text(row, line, 76, WHITE, CENTRE)


def draw_pattern(page: TvPage, screen: PatternScreen) -> None:
    """The matrix's patterns mean nothing on a TV, which shows its colours meanwhile."""
    sheet = page.sheet
    page.head("SELF-TEST", WHITE, screen.pattern.value.capitalize())
    caption, below = page.body.cut_top(page.body.height * 0.45, GAP)
    sheet.text(caption, screen.caption, 100, align=CENTRE)
    if screen.pattern is not Pattern.BUTTONS:
        for colour, swatch in zip(OF_STATE.values(), below.columns(len(OF_STATE), 16), strict=True):
            sheet.box(swatch, colour)
        return
    for button, key in zip(Button, below.columns(len(Button), 24), strict=True):
        down, seen = button in screen.down, button in screen.seen
        sheet.box(key, AMBER if down else CARD)
        name, status = key.inset(16, key.height * 0.25).cut_top(key.height * 0.3)
        sheet.text(name, button.name, 76, BLACK if down else WHITE, CENTRE)
        word, ink = ("down", BLACK) if down else ("works", MINT) if seen else ("press it", GREY)
        sheet.text(status, word, 48, ink, CENTRE)
