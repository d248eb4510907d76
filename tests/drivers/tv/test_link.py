import logging
import os
import pickle
import signal
import subprocess
import sys
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from appliance.ports.devices import Sound
from appliance.ports.views import Counts, Dial, NoticeScreen, View
from drivers.tv.link import CHILD, STILL_CHECK, Supervisor, Tv
from drivers.tv.sockets import best_size, sockets, sound_card
from tests.drivers.pictures import noise
from tests.drivers.tv.bench import PATIENCE, TvBench
from tests.samples import IDLE

LIVES = ("sleep", "60")


def plug(root, socket, status):
    folder = root / "class/drm" / socket
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "status").write_text(f"{status}\n")


@pytest.fixture
def supervise(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    made = []
    yield lambda *command: made.append(Supervisor(command, tmp_path)) or made[-1]
    for supervisor in made:
        supervisor.stop()


def starts(supervisor, seconds):
    """The seconds at which a child that dies at once was started."""
    times = []
    for second in range(seconds):
        if supervisor.check():
            times.append(second)
            supervisor.child.wait()
    return times


def test_nothing_runs_while_the_tv_is_off_and_it_comes_back_at_once(supervise, tmp_path, caplog):
    supervisor = supervise(*LIVES)
    plug(tmp_path, "card1-Writeback-1", "unknown")
    for _ in range(2):
        plug(tmp_path, "card1-HDMI-A-1", "disconnected")
        assert not any(supervisor.check() for _ in range(100))
        assert supervisor.child is None
        plug(tmp_path, "card1-HDMI-A-1", "connected")
        assert [supervisor.check() for _ in range(3)] == [True, False, False]
    assert caplog.messages == ["No TV connected: waiting for one", "TV connected"] * 2


def test_a_child_that_keeps_dying_is_tried_ever_more_seldom(supervise, caplog):
    assert starts(supervise("false"), 200) == [0, 2, 5, 10, 19, 36, 69, 130, 191]
    assert caplog.messages[0] == "The TV's picture stopped with status 1. Trying again in 1 s."


def test_a_long_life_is_followed_by_a_quick_restart(supervise):
    supervisor = supervise("false")
    starts(supervisor, 130)
    supervisor._command = LIVES
    assert sum(supervisor.check() for _ in range(600)) == 1
    supervisor.child.kill()
    supervisor.child.wait()
    assert [supervisor.check(), supervisor.check()] == [False, True]


def test_a_child_that_cannot_start_costs_a_line_in_the_log(supervise, tmp_path, caplog):
    supervisor = supervise(str(tmp_path / "missing"))
    assert starts(supervisor, 20) == []
    supervisor.send(Sound())
    assert [message.rpartition(" in ")[2] for message in caplog.messages] == ["1 s.", "2 s.", "4 s.", "8 s.", "16 s."]


@pytest.mark.parametrize(
    ("socket", "cards", "expected"),
    [
        ("card1-HDMI-A-2", ["Headphones", "vc4hdmi0", "vc4hdmi1"], "vc4hdmi1"),
        ("card0-HDMI-A-1", ["Headphones", "vc4hdmi"], "vc4hdmi"),
        ("card0-HDMI-A-1", ["PCH"], None),
        ("card0-DSI-1", ["vc4hdmi0"], None),
    ],
)
def test_sound_goes_to_the_socket_that_has_the_tv(tmp_path, socket, cards, expected):
    plug(tmp_path, "card1-HDMI-A-1", "disconnected")
    plug(tmp_path, socket, "connected")
    for number, name in enumerate(cards):
        (folder := tmp_path / f"class/sound/card{number}").mkdir(parents=True)
        (folder / "id").write_text(f"{name}\n")
    assert sound_card(tmp_path, sockets(tmp_path)) == expected


@pytest.mark.parametrize(
    ("modes", "size"),
    [
        ("1366x768 1920x1080 1280x720", (1366, 768)),
        ("4096x2160 3840x2160 2560x1440 1920x1080i 1920x1080 1280x720", (1920, 1080)),
        ("1920x1080i 1280x1024 1280x720 720x576", (1280, 720)),
        ("1920x1080i", (1920, 1080)),
        ("", None),
    ],
)
def test_the_picture_has_the_best_progressive_size_up_to_1080p(tmp_path, modes, size):
    plug(tmp_path, "card1-HDMI-A-1", "disconnected")
    assert best_size(tmp_path) is None
    plug(tmp_path, "card1-HDMI-A-2", "connected")
    (tmp_path / "class/drm/card1-HDMI-A-2/modes").write_text(modes.replace(" ", "\n"))
    assert best_size(tmp_path) == size


def test_a_frozen_child_blocks_nothing_and_the_next_gets_the_latest_picture(monkeypatch):
    bench = TvBench(monkeypatch)
    with bench.open(print):
        bench.child.send_signal(signal.SIGSTOP)
        for number in range(50):  # each is more than the pipe holds
            bench.tv.show(replace(noise(1), view=View(NoticeScreen(f"{number}" * 100_000))))
            bench.tv.heal()
        bench.tv.show(noise(2))
        bench.child.kill()
        while bench.tv._supervisor.child in (None, bench.child):
            bench.tv.heal()
            os.sched_yield()
        assert bench.look()


@pytest.mark.parametrize(("child", "wakes"), [(Mock(), 6 + 60 // STILL_CHECK), (None, 6 + 60)])
def test_an_idle_minute_wakes_the_thread_only_for_pages_and_checks(tmp_path, child, wakes):
    tv = Tv(LIVES, tmp_path)
    tv.close()  # the test stands in for the thread
    tv._supervisor.child, tv._wake, tv._heals_checked = child, Mock(), tv._heals
    for second in range(60):
        tv.show(replace(noise(1), view=View(replace(IDLE, dial=Dial(Counts.TIME_OF_DAY, 3600 + second)), second)))
        before = tv._wake.set.call_count
        tv.heal()
        if tv._wake.set.call_count > before:
            tv._heals_checked = tv._heals
    assert tv._wake.set.call_count == wakes


def test_closing_does_not_wait_for_a_child_that_reads_nothing(tmp_path):
    tv = Tv(LIVES, tmp_path)
    tv.show(replace(noise(1), view=View(NoticeScreen("x" * 1_000_000))))
    while not (child := tv._supervisor.child):
        os.sched_yield()
    tv.close()
    assert child.returncode == -signal.SIGKILL


def test_the_child_ends_with_its_parent_even_in_mid_message():
    dummies = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    cut_short = pickle.dumps(noise(1).view)[:-9]
    done = subprocess.run(CHILD, input=cut_short, env=dummies, capture_output=True, timeout=PATIENCE, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_without_a_screen_the_child_says_so_in_one_line():
    nowhere = os.environ | {"SDL_VIDEODRIVER": "none"}
    with subprocess.Popen(CHILD, stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=nowhere, text=True) as child:
        assert child.wait(PATIENCE) == 1
        assert child.stderr.read() == "Cannot draw on the TV: none not available\n"


def test_the_daemon_never_imports_pygame():
    script = "import sys, drivers.tv; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
