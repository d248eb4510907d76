"""The idle wall's View changes every second, and its picture on a TV seldom. The daemon imports this: no pygame."""

from msgspec.structs import replace

from appliance.ports.views import IdleScreen, View

WHITEBOARD_BEATS = 10  # to a page


def as_seen(view: View) -> View:
    """A View with the same picture, and equal to the one before until the minute or the page turns."""
    screen = view.screen
    if not isinstance(screen, IdleScreen):
        return view
    dial = replace(screen.dial, seconds=screen.dial.seconds // 60 * 60)
    return replace(view, screen=replace(screen, dial=dial), beat=view.beat // WHITEBOARD_BEATS * WHITEBOARD_BEATS)
