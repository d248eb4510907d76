"""Which sticks are in, their jobs, one at a time, and what the wall hears of it."""

import threading
from collections.abc import Callable
from functools import partial

from appliance.library.stick.jobs import JobOutcome, Runner, StickJob
from appliance.library.worker import Worker
from appliance.messages import StickNews

# Takes in what a job changed, if anything, and only then passes on the news.
Deliver = Callable[[JobOutcome | None, StickNews | None], None]


class PluggedSticks:
    def __init__(self, runner: Runner, deliver: Deliver) -> None:
        self._runner = runner
        self._deliver = deliver
        self._worker = Worker("stick reader")
        self._lock = threading.Lock()
        self._plugged: list[str] = []  # the last is the one that the coach means
        self._jobs = 0
        self._outcomes: list[tuple[str, JobOutcome]] = []

    def plugged(self, path: str, job: StickJob) -> None:
        with self._lock:
            self._put_last(path)
            self._send(path, job)

    def pulled(self, path: str) -> None:
        with self._lock:
            if path in self._plugged:
                self._plugged.remove(path)
                if not (self._jobs or self._plugged):
                    self._deliver(None, StickNews("Stick is out", present=False))

    def send_to_latest(self, job: StickJob) -> None:
        with self._lock:
            if self._plugged:
                self._send(self._plugged[-1], job)
            else:
                self._deliver(None, StickNews("No stick is in", present=False))

    def close(self, patience: float) -> None:
        self._runner.stop()
        self._worker.finish(patience)

    def _put_last(self, path: str) -> None:
        self._plugged = [*(other for other in self._plugged if other != path), path]

    def _send(self, path: str, job: StickJob) -> None:
        self._jobs += 1
        title = "Writing to stick" if job.starter else "Reading stick"
        self._deliver(None, StickNews(title, ("Leave it in",), busy=True))
        self._worker.do(partial(self._run, path, job))

    def _run(self, path: str, job: StickJob) -> None:
        outcome = self._runner.run(path, job)
        with self._lock:
            self._jobs -= 1
            self._outcomes.append((path, outcome))
            self._deliver(outcome, None if self._jobs else self._news())

    def _news(self) -> StickNews:
        """A stick may have several partitions. It is safe to pull after the last, and the one with workouts speaks."""
        path, outcome = max(reversed(self._outcomes), key=lambda each: (each[0] in self._plugged, each[1].for_us))
        self._outcomes.clear()
        if outcome.pulled or path not in self._plugged:
            return StickNews(outcome.title, outcome.lines, present=False)
        self._put_last(path)
        return StickNews(outcome.title, (*outcome.lines, "Safe to pull"), offers_starter_files=not outcome.for_us)
