import os
import pickle
import select
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import drivers.tv
from appliance.ports.devices import Sound
from appliance.settings import Settings

PATIENCE = 20


class TvBench:
    """The real link and the real child process."""

    def __init__(self, monkeypatch):
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
        self._monkeypatch = monkeypatch
        self._latest = {}  # for Views and for Sounds: the last that the child reported, and what came of it

    @contextmanager
    def open(self, post):
        with tempfile.TemporaryDirectory() as folder:
            pipe = Path(folder, "reports")
            os.mkfifo(pipe)
            command = (sys.executable, "-m", "tests.drivers.tv.spy", str(pipe))
            self._monkeypatch.setattr(drivers.tv, "Tv", partial(drivers.tv.Tv, command, Path(folder)))
            with pipe.open("r+b", buffering=0) as self._reports, drivers.tv.open_tv(Settings(), post) as outputs:
                self.tv = outputs.displays[0]
                self.listen()
                self.child = self.tv._supervisor.child
                yield outputs

    def look(self):
        return self._await(self.tv._view)

    def listen(self):
        if self._reports.closed:
            assert self.child.returncode is not None
            return Sound()
        return self._await(self.tv._sound)

    def _await(self, message):
        while (latest := self._latest.get(type(message))) is None or latest[0] != message:
            assert select.select([self._reports], [], [], PATIENCE)[0], f"the child never got to {message}"
            report = pickle.load(self._reports)
            self._latest[type(report[0])] = report
        return latest[1]
