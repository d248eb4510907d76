import pytest

from appliance.panel.faces import draw
from appliance.ports.devices import Picture, Sound
from appliance.settings import DisplaySettings, Settings
from tests.drivers.emulator.bench import PipeBench, Screen, TerminalBench
from tests.drivers.pictures import noise
from tests.samples import SAMPLES


def test_a_pipe_gets_each_new_frame_once_as_plain_text(monkeypatch):
    bench = PipeBench(monkeypatch)
    with bench.open(print):
        for picture in (noise(1), noise(1, brightness=2), noise(2)):
            bench.bridge.show(picture)
            bench.front.update()
    assert bench.out.getvalue() == f"{noise(1).frame.art()}\n\n{noise(2).frame.art()}\n\n"


@pytest.mark.parametrize(("term", "encoding"), [("dumb", "utf-8"), ("xterm", "iso8859-1")])
def test_a_terminal_that_cannot_draw_gets_plain_text(monkeypatch, term, encoding):
    bench = TerminalBench(monkeypatch)
    monkeypatch.setenv("TERM", term)
    monkeypatch.setattr(Screen, "encoding", encoding)
    with bench.open(print):
        bench.bridge.show(noise(1))
        bench.front.update()
    assert bench.out.getvalue() == noise(1).frame.art() + "\n\n"


def test_only_the_lines_below_the_matrix_scroll_and_leaving_gives_all_back(monkeypatch):
    bench = TerminalBench(monkeypatch)
    with bench.open(print):
        for seed in (1, 2):
            bench.bridge.show(noise(seed))
            bench.front.update()
        assert bench.out.getvalue().count("\x1b[11;24r") == 1
        monkeypatch.setenv("LINES", "30")
        bench.front.update()
        assert "\x1b[11;30r" in bench.out.getvalue()
    assert bench.out.getvalue().endswith("\x1b[r\x1b8\n")


def test_the_lamps_show_what_sounds(monkeypatch):
    bench = TerminalBench(monkeypatch)
    with bench.open(print):
        bench.bridge.show(noise(1))
        bench.bridge.play(Sound(horn=True))
        bench.front.update()
        assert "\x1b[7m HORN" in bench.lines()[-2]
        assert "\x1b[7m BUZZER" not in bench.lines()[-2]


def test_a_colour_wall_has_its_colours_in_the_terminal_too(monkeypatch):
    bench, amber, green = TerminalBench(monkeypatch), "\x1b[38;5;214m", "\x1b[38;5;46m"
    with bench.open(print):
        bench.bridge.settings = Settings(display=DisplaySettings(kind="ws2812"))
        bench.bridge.show(Picture(SAMPLES["emom"], draw(SAMPLES["emom"], 64, 16), 8))
        bench.front.update()
    assert amber in bench.out.getvalue()
    assert green in bench.out.getvalue()
