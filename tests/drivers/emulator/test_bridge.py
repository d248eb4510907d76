import signal
import threading
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from appliance.ports.devices import Stop
from appliance.settings import Settings
from drivers.emulator.bridge import Bridge
from tests.drivers.emulator.bench import Mute
from tests.drivers.pictures import noise

NEVER = 10  # seconds: only a test that fails waits this long


@pytest.fixture
def bridge():
    return Bridge(Mute())


def front(update):
    return SimpleNamespace(longest_wait=NEVER, update=update)


def serve_until_stopped(open_devices):
    inbox = SimpleQueue()
    with open_devices(Settings(), inbox.put) as outputs:
        outputs.displays[0].show(noise(1))
        assert inbox.get(timeout=NEVER) == Stop()
    assert threading.current_thread() is not threading.main_thread()
    return 7


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_daemon_whose_status_comes_out(bridge, number):
    handler = signal.getsignal(number)
    assert bridge.run(serve_until_stopped, front(lambda: signal.raise_signal(number))) == 7
    assert signal.getsignal(number) == handler


def test_a_stop_that_comes_before_the_devices_are_open_is_not_lost(bridge):
    bridge.stop()
    assert bridge.run(serve_until_stopped, front(lambda: None)) == 7


def test_the_daemons_error_is_raised_on_the_main_thread(bridge):
    with pytest.raises(ZeroDivisionError):
        bridge.run(lambda _: 1 // 0, front(lambda: None))


def test_the_daemon_leaves_in_good_order_when_the_front_fails(bridge):
    statuses = []
    with pytest.raises(ZeroDivisionError):
        bridge.run(lambda open_devices: statuses.append(serve_until_stopped(open_devices)), front(lambda: 1 // 0))
    assert statuses == [7]
