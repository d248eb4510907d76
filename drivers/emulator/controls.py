"""The window's keys, mouse and dropped files become the daemon's inputs."""

import pygame

from appliance.ports.devices import StickPlugged, Typed
from drivers.contacts import Contacts
from drivers.emulator.bridge import Bridge
from drivers.emulator.keynames import buttons_by_scancode
from drivers.emulator.layout import WindowLayout

LONGEST_LINE = 40
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
MOUSE = "mouse"


class Controls:
    """Keys are buttons until `[`, Enter or a click opens the line, so that a stray letter never disables GO."""

    def __init__(self, bridge: Bridge) -> None:
        self.contacts = Contacts(bridge.post)
        self.line: str | None = None  # None while it is closed
        self.used = False  # a key has been pressed
        self._bridge = bridge

    def handle(self, event: pygame.Event, mono: int, layout: WindowLayout) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._bridge.complaint, self.used = None, True
                self._key_down(event, mono)
            case pygame.KEYUP:
                self.contacts.release(event.scancode, mono)
            case pygame.TEXTINPUT if self.line is not None or event.text == "[":
                self.line = ((self.line or "") + "".join(filter(str.isprintable, event.text)))[:LONGEST_LINE]
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._bridge.complaint = None
                self.line = (self.line or "") if layout.line.collidepoint(event.pos) else None
                if button := layout.button_at(event.pos):
                    self.contacts.hold(MOUSE, button, mono)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.contacts.release(MOUSE, mono)
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                self.contacts.release_all(mono)
            case pygame.DROPFILE:
                self._bridge.post(StickPlugged(event.file))

    def _key_down(self, event: pygame.Event, mono: int) -> None:
        button = buttons_by_scancode(self._bridge.settings.keys).get(event.scancode)
        if self.line is not None and self._edit(self.line, event, mono):
            return
        if button:
            self.line = None
            self.contacts.hold(event.scancode, button, mono)
        elif event.key in ENTER:
            self.line = ""

    def _edit(self, line: str, event: pygame.Event, mono: int) -> bool:
        """Whether the key was meant for the open line."""
        if event.key in ENTER:
            self.line = None
            if line:
                self._bridge.post(Typed(line, mono))
        elif event.key == pygame.K_ESCAPE:
            self.line = None
        elif event.key == pygame.K_BACKSPACE:
            self.line = line[:-1]
        else:
            is_leading_space = not line and event.key == pygame.K_SPACE  # which is GO
            is_text = event.unicode != "" and event.unicode.isprintable()  # which follows as an event of its own
            return is_text and not is_leading_space
        return True
