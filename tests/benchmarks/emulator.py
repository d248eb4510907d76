"""`gymwall emulate` with a clock running, in a real window where there is a screen."""

import os
import subprocess
import tempfile
import time

from tests.benchmarks.figures import Figure, cpu_percents, has_screen, stopped_after
from tests.board.unit import GYMWALL

FRONTS = {
    "the window": [],
    "the colour wall": ["--colour"],
    "the TV view": ["--tv"],
    "the TV view, full screen": ["--tv", "--fullscreen"],
}


def measure():
    for name, options in ((FRONTS if has_screen() else {}) | {"the terminal": ["--terminal"]}).items():
        with tempfile.TemporaryDirectory() as state:
            command = [GYMWALL, "emulate", "Tabata", "--state", state, *options]
            quiet = {
                "stdout": subprocess.DEVNULL,
                "stderr": subprocess.DEVNULL,
                "env": os.environ | {"SDL_AUDIODRIVER": "dummy"},
            }
            with stopped_after(subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, **quiet)) as emulator:
                emulator.stdin.write(b"go\n")
                time.sleep(3)
                yield Figure(f"CPU in {name}", cpu_percents([emulator.pid], 10)[0], "%", 3)
