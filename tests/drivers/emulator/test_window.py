import pygame
import pytest
from msgspec.structs import replace

from appliance.ports.devices import Edge, Sound, StickPlugged, Stop, Typed
from appliance.ports.views import Button
from appliance.settings import DisplaySettings, KeySettings, Settings
from drivers.emulator.window import find_screen
from tests.drivers.emulator.bench import FullscreenBench, MouseBench, TvWindowBench, WindowBench
from tests.drivers.pictures import noise
from tests.samples import SAMPLES

KEY_FOR = {"[": "LEFTBRACKET", "]": "RIGHTBRACKET", "+": "EQUALS", " ": "SPACE", "\n": "RETURN", "\b": "BACKSPACE"}


@pytest.fixture
def posted():
    return []


@pytest.fixture
def bench(monkeypatch, posted):
    bench = MouseBench(monkeypatch)
    with bench.open(posted.append):
        yield bench


def tap(bench, name, text="", mod=0):
    bench.key(name, True, text, mod)
    bench.key(name, False)


def type_in(bench, text):
    for character in text:
        tap(bench, KEY_FOR.get(character, character.upper()), character if character.isprintable() else "")


def story(posted):
    """Presses by their buttons, and lines by their text."""
    told = [message for message in posted if isinstance(message, Typed) or message.pressed]
    return [message.line if isinstance(message, Typed) else message.button for message in told]


@pytest.mark.parametrize("driver", ["dummy", "offscreen", "no such driver"])
def test_sdls_fallbacks_are_no_screen(monkeypatch, driver):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    pygame.display.quit()
    assert not find_screen()
    pygame.display.quit()


@pytest.mark.parametrize("button", Button)
def test_the_mouse_presses_until_it_lets_go_anywhere(bench, posted, button):
    up = bench.pixels(bench.layout.buttons[button])
    bench.touch(button, True)
    assert bench.pixels(bench.layout.buttons[button]) != up
    bench.send(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(0, 0))
    assert [(edge.button, edge.pressed) for edge in posted] == [(button, True), (button, False)]
    assert bench.pixels(bench.layout.buttons[button]) == up


def test_a_button_stays_down_while_anything_holds_it(bench, posted):
    bench.touch(Button.NEXT, True)
    bench.key("PAGEDOWN", True)
    bench.touch(Button.NEXT, False)
    assert [edge.pressed for edge in posted] == [True]
    bench.key("PAGEDOWN", False)
    assert [edge.pressed for edge in posted] == [True, False]


def test_losing_the_focus_releases_the_buttons(bench, posted):
    bench.key("LEFT", True)
    bench.send(pygame.WINDOWFOCUSLOST)
    assert posted[-1] == Edge(Button.BACK, False, posted[-1].mono)


def test_a_presenter_clickers_keys_are_buttons(bench, posted):
    for name, text in (("F5", ""), ("ESCAPE", ""), ("PAGEDOWN", ""), ("PAGEUP", ""), ("B", "b"), ("PERIOD", ".")):
        tap(bench, name, text)
    assert story(posted) == [Button.GO, Button.GO, Button.NEXT, Button.BACK, Button.MINUS, Button.MINUS]


def test_keys_follow_the_settings(bench, posted):
    bench.bridge.settings = Settings(keys=KeySettings(go=("Enter", "kp5")))
    for name in ("SPACE", "RETURN", "KP_5"):
        tap(bench, name)
    assert story(posted) == [Button.GO, Button.GO]


@pytest.mark.parametrize(
    ("typing", "expected"),
    [
        ("[r+2]\n", ["[r+2]"]),
        ("[r+3\b2] back\n", ["[r+2] back"]),  # neither the space nor the b is a button here
        ("\nhold back\n ", ["hold back", Button.GO]),
        ("x ", [Button.GO]),  # a stray letter opens no line
        ("\n \n\n", [Button.GO]),  # nor does a stray Enter swallow GO
    ],
)
def test_typing(bench, posted, typing, expected):
    type_in(bench, typing)
    assert story(posted) == expected


def test_escape_cancels_the_line_and_pauses_nothing(bench, posted):
    closed = bench.pixels()
    type_in(bench, "[r")
    assert bench.pixels() != closed
    tap(bench, "ESCAPE")
    assert (posted, bench.pixels()) == ([], closed)


def test_a_clicker_works_while_a_line_is_open(bench, posted):
    bench.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=bench.layout.line.center)
    type_in(bench, "b")
    tap(bench, "PAGEDOWN")
    assert story(posted) == [Button.NEXT]


def test_a_complaint_stands_in_the_line_until_the_next_key(bench):
    closed = bench.pixels()
    bench.bridge.complaint = "That changes nothing."
    assert bench.pixels() != closed
    type_in(bench, "x")
    assert bench.pixels() == closed


def test_a_dropped_folder_is_a_stick(bench, posted):
    bench.send(pygame.DROPFILE, file="/media/Week 12")
    assert posted == [StickPlugged("/media/Week 12")]


def test_closing_the_window_or_ctrl_q_stops_the_daemon(bench, posted):
    bench.send(pygame.WINDOWCLOSE)
    tap(bench, "Q", mod=pygame.KMOD_LCTRL)
    assert posted == [Stop(), Stop()]


def test_each_sound_has_its_lamp(bench):
    looks = []
    for sound in (Sound(), Sound(buzzer=True), Sound(horn=True), Sound()):
        bench.bridge.play(sound)
        looks.append(bench.pixels(bench.layout.deck))
    assert len(set(looks)) == 3
    assert looks[0] == looks[-1]


def test_brightness_shows(bench):
    glows = []
    for brightness in (0, 8, 15):
        bench.bridge.show(noise(1, brightness=brightness))
        glows.append(sum(bench.pixels(bench.layout.glass)[::30]))
    assert glows[0] < glows[1] < glows[2]


@pytest.mark.parametrize(("width", "height"), [(32, 8), (152, 40), (32, 64)])
def test_the_window_follows_a_change_of_display_size(bench, width, height):
    picture = noise(1, width, height)
    bench.bridge.show(picture)
    assert bench.look() == picture.frame


@pytest.mark.parametrize("size", [(480, 270), (700, 900), (1500, 500)])
def test_a_resized_window_keeps_its_picture_and_its_buttons(bench, posted, size):
    bench.window.size = size
    assert bench.look() == noise(0).frame
    assert pygame.Rect((0, 0), size).contains(bench.layout.case)
    bench.touch(Button.PLUS, True)
    assert story(posted) == [Button.PLUS]


def test_an_unchanged_window_is_not_painted_again(bench):
    bench.front.update()
    bench.window.get_surface().fill("magenta")
    bench.bridge.show(noise(0))
    assert set(bench.pixels()) == {0, 255}


def test_full_screen_shows_only_the_picture_once_a_key_is_pressed(monkeypatch):
    bench = FullscreenBench(monkeypatch)
    with bench.open(lambda _: None):
        with_hint = bench.pixels()
        tap(bench, "SPACE")
        bare = bench.pixels()
        type_in(bench, "[r+2]")
        assert len({with_hint, bare, bench.pixels()}) == 3
        type_in(bench, "\n")
        assert bench.pixels() == bare
        tap(bench, "F11")
        assert bench.layout.buttons


def test_a_unit_set_to_hdmi_is_emulated_as_a_tv(monkeypatch):
    hdmi, looks = WindowBench(monkeypatch), []
    hdmi.settings = Settings(display=DisplaySettings(kind="hdmi"))
    for bench in (hdmi, TvWindowBench(monkeypatch), WindowBench(monkeypatch)):
        with bench.open(print):
            looks.append(bench.pixels())
    assert looks[0] == looks[1] != looks[2]


def test_a_colour_wall_is_emulated_in_the_colour_of_its_state(monkeypatch):
    bench = WindowBench(monkeypatch)
    bench.settings = Settings(display=DisplaySettings(kind="ws2812"))
    with bench.open(print):
        for name, mostly in (("emom", 0), ("rest", 2)):
            bench.bridge.show(replace(noise(1), view=SAMPLES[name]))
            pixels = bench.pixels(bench.layout.glass)
            assert max(range(3), key=lambda channel: sum(pixels[channel::3])) == mostly
