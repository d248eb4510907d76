import io
import logging
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import pairwise

import pytest

from appliance.cli.common import Refused
from appliance.cli.unit import LONGEST_LINE, typed_lines
from appliance.daemon import Devices
from appliance.library.service import LibraryService
from appliance.messages import UseSettings
from appliance.ports.devices import SECOND, DeviceError, LedFrame, Outputs, Picture, Sound
from appliance.ports.views import IdleScreen, NoticeScreen, State, View
from appliance.runtime.behaviors.sound import PlaySoundsOnStart
from appliance.settings import Settings, apply
from tests.virtual_unit import VirtualUnit


def gaps(times):
    return [later - earlier for earlier, later in pairwise(times)]


def test_it_wakes_once_a_second_on_the_digit_and_heals_and_feeds_on_the_way(tmp_path):
    unit = VirtualUnit(tmp_path, {0.25: "go", 40: "stop"}).run("5:00 Ski")
    assert [at for at in unit.wake_ups if at > 10] == [second + 0.25 for second in range(10, 40)]
    assert max(gaps(unit.healed)) <= 1.101
    assert max(gaps(unit.fed)) <= 3


def test_late_wake_ups_do_not_add_up(tmp_path):
    unit = VirtualUnit(tmp_path, {1: "go", 400: "stop"}, lateness=SECOND // 50).run("(100) :03 Hop")
    assert unit.first(State.DONE) == pytest.approx(301.02)


def test_nothing_sounds_at_start_up_and_all_is_quiet_after_the_finish(tmp_path):
    unit = VirtualUnit(tmp_path, {5: "go", 30: "stop"}).run(":10 Ski")
    assert unit.played[0] == (5, Sound(buzzer=True, horn=True))
    assert unit.played[-1][1] == Sound()


@pytest.mark.parametrize("hours", [-26, 1])
def test_a_stepped_clock_or_another_time_zone_does_not_move_the_workout(tmp_path, hours):
    def step(unit):
        unit.midnight += timedelta(hours=hours)

    assert VirtualUnit(tmp_path, {1: "go", 9: step, 70: "stop"}).run("1:00 Ski").first(State.DONE) == 61


def test_a_failing_display_is_logged_once_and_the_clock_runs_on(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    script = {
        1: "go",
        9: lambda unit: setattr(unit, "broken", True),
        20: lambda unit: setattr(unit, "broken", False),
    }
    assert VirtualUnit(tmp_path, script | {70: "stop"}).run("1:00 Ski").first(State.DONE) == 61
    assert caplog.messages == ["The SPI write failed. The clock runs on.", "The virtualunit works again."]


def raising(monkeypatch, times):
    on_push = PlaySoundsOnStart.on_push
    faults = iter(range(times))

    def faulty(self, memory, now):
        if now and next(faults, None) is not None:
            raise ZeroDivisionError("in a behavior")
        return on_push(self, memory, now)

    monkeypatch.setattr(PlaySoundsOnStart, "on_push", faulty)


def test_after_a_fault_in_a_behavior_the_workout_goes_on_at_the_right_time(tmp_path, monkeypatch, caplog):
    raising(monkeypatch, times=1)
    assert VirtualUnit(tmp_path, {1: "go", 70: "stop"}).run("(3) :20 Ski").first(State.DONE) == 61
    assert "ZeroDivisionError: in a behavior" in caplog.text


def test_a_fault_that_keeps_coming_costs_the_workout_but_not_the_unit(tmp_path, monkeypatch, caplog):
    raising(monkeypatch, times=1000)
    unit = VirtualUnit(tmp_path, {1: "go", 70: "stop"}).run("(3) :20 Ski")
    assert isinstance(unit.shown[-1][1], IdleScreen)
    assert "ZeroDivisionError: in a behavior" in caplog.text


def test_a_fault_that_nothing_gets_past_ends_the_daemon(tmp_path, monkeypatch):
    monkeypatch.setattr("appliance.panel.panel.draw", lambda *_: 1 / 0)
    with pytest.raises(Refused, match="cannot get past"):
        VirtualUnit(tmp_path, {70: "stop"}).run(None)


def test_devices_that_cannot_be_opened_give_way_to_the_ones_before():
    opened = []

    @contextmanager
    def open_devices(settings, post):
        if settings.pins.go == 4:
            raise DeviceError("GPIO4 is busy.")
        opened.append(settings.pins.go)
        yield Outputs()
        opened.remove(settings.pins.go)

    devices = Devices(open_devices, print)
    devices.use(Settings())
    with pytest.raises(DeviceError, match="busy"):
        devices.use(apply(Settings(), {"pins": {"go": 4}}))
    assert opened == [5]
    devices.close()
    assert opened == []


def test_with_no_devices_left_the_daemon_ends_so_that_it_is_restarted(tmp_path, monkeypatch):
    class Dying(VirtualUnit):
        def open(self, settings, post):
            if self.now:
                raise DeviceError("The GPIO chip is gone.")
            return super().open(settings, post)

    def rewire(_unit):
        request = UseSettings(apply(Settings(), {"pins": {"go": 4}}))
        monkeypatch.setattr("appliance.panel.panel.Panel.take_requests", lambda _: [request])

    with pytest.raises(DeviceError, match="gone"):
        Dying(tmp_path, {1: rewire, 5: "stop"}).run(None)


def test_the_end_of_an_overlong_line_is_not_obeyed():
    typed = b"x" * LONGEST_LINE + b"next\n go\r\nback"
    assert list(typed_lines(io.BytesIO(typed))) == ["x" * LONGEST_LINE, "go", "back"]


def test_a_display_is_never_shown_a_frame_of_another_size(tmp_path):
    unit = VirtualUnit(tmp_path, {})
    devices = Devices(unit.open, print)
    devices.use(Settings())
    for width in (128, 64):
        devices.put_out(Sound(), partial(Picture, View(NoticeScreen(str(width))), LedFrame(width, 16), 8))
    assert [screen.title for _, screen in unit.shown] == ["64"]


@pytest.mark.parametrize(
    ("verb", "workout", "resumes"),
    [
        ("run", "7:00 Bike", True),
        ("emulate", "5:00 Ski", True),
        ("emulate", None, True),
        ("emulate", "7:00 Bike", False),
    ],
)
def test_an_interrupted_workout_goes_on_unless_the_emulator_is_given_another(tmp_path, verb, workout, resumes):
    VirtualUnit(tmp_path, {0: "go", 9: "stop"}).run("5:00 Ski", verb)
    again = VirtualUnit(tmp_path, {11: "stop"})
    again.now = 10 * SECOND
    _, screen = again.run(workout, verb).shown[0]
    assert (screen.dial.seconds == 290) == resumes


def test_the_library_hears_once_that_the_clock_was_set(tmp_path, monkeypatch):
    class UnsetUnit(VirtualUnit):
        def local_time(self):
            return super().local_time() if self.now >= 5 * SECOND else None

    unit, heard = UnsetUnit(tmp_path, {20: "stop"}), []
    monkeypatch.setattr(LibraryService, "clock_was_set", lambda _: heard.append(unit.now // SECOND))
    unit.run(None)
    assert heard == [5]
