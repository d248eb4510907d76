"""`gymwall run` as a process on a Board, started and tidied up after as the service does it."""

import re
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

from appliance.settings import PinSettings
from drivers.pi.ws2812 import pulses

PINS = PinSettings()
GYMWALL = str(Path(sys.executable).with_name("gymwall"))
SERVICE = Path(__file__).parents[2] / "systemd/gymwall.service"
PATIENCE = 20  # seconds; a passing run never waits this long
LONG_PULSE = pulses(255, 255, 255)[:1]
SAME_FRAME = 0.005  # seconds between a matrix's rows


def wait_for(condition, patience=PATIENCE):
    """The condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


class Unit:
    def __init__(self, board, workout, settings="", wrapper=()):
        self.board, self.process, self.lit_after = board, None, None
        self.state, self.log = board.folder / "state", board.folder / "log"
        (board.folder / "now.toml").write_text(f"[workout]\nlead_in = 0\n{settings}")
        self._options = ["--state", self.state, "--settings", board.folder / "now.toml"]
        self._run = [*wrapper, GYMWALL, "run", *filter(None, [workout]), *self._options]
        self._environment = board.environment | {"RUNTIME_DIRECTORY": str(board.folder)}

    def launch(self):
        with self.log.open("w") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.process = subprocess.Popen(self._run, env=self._environment, **streams)

    def start(self):
        """Returns once the LEDs are lit."""
        launched = time.monotonic()
        self.launch()

        def first_picture():
            assert self.process.poll() is None, self.log.read_text()
            return next((at for at, data in self.board.transfers() if at > launched and _lights(data)), None)

        self.lit_after = wait_for(first_picture) - launched

    def crash(self):
        """Kills the daemon, and runs what the service then runs."""
        self.close()
        (words,) = re.findall(r"^ExecStopPost=\S+/python (.*)", SERVICE.read_text(), re.MULTILINE)
        subprocess.run([sys.executable, *words.split()], env=self._environment, check=True)

    def command(self, verb):
        return subprocess.run(
            [GYMWALL, verb, *self._options], env=self.board.environment, capture_output=True, text=True
        )

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def beeps(self):
        return [at for (_, was), (at, on) in pairwise(self.board.levels(PINS.buzzer)) if on and not was]

    def changes(self):
        """When each new picture was whole."""
        shown, changes = {}, []
        for at, data in self.board.transfers():
            row = data[0]  # a colour wall's whole frame begins with a 0
            if row <= 8 and shown.get(row, data) != data:
                if changes and at - changes[-1] < SAME_FRAME:
                    changes.pop()
                changes.append(at)
            shown[row] = data
        return changes


def _lights(transfer):
    return any(transfer[1::2]) if 1 <= transfer[0] <= 8 else transfer[0] == 0 and LONG_PULSE in transfer
