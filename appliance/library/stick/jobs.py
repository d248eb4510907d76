"""A job on a stick, what comes of it, and the child process that does it for the daemon."""

import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

import msgspec
from msgspec import Struct

from appliance.ports.storage import Revision
from appliance.settings import Settings

if TYPE_CHECKING:
    from subprocess import Popen

log = logging.getLogger(__name__)

NICENESS = 10


class StickJob(Struct, frozen=True):
    today: datetime | None = None
    again: bool = False  # also the files that were imported before
    starter: Settings | None = None  # write starter files with these, and import nothing


class JobOutcome(Struct, frozen=True):
    title: str
    lines: tuple[str, ...] = ()
    for_us: bool = True  # False where the stick holds nothing of ours, and was left alone
    pulled: bool = False
    revised: bool = False  # the library may have changed
    unsaved: Revision | None = None  # what the store refused
    store_damaged: bool = False

    @property
    def summary(self) -> str:
        return ". ".join((self.title, *self.lines)) + "."


class Runner(Protocol):
    def run(self, path: str, job: StickJob) -> JobOutcome: ...

    def stop(self) -> None:
        """From another thread: give up the job under way, and take no more."""


class ChildRunner:
    """Reading workouts in a thread would hold the interpreter, and make digits and beeps late."""

    def __init__(self, command: Sequence[str]) -> None:
        """The command takes the stick's path, reads a StickJob and writes a JobOutcome."""
        self._command = command
        self._child: Popen[bytes] | None = None
        self._stopped = False

    def run(self, path: str, job: StickJob) -> JobOutcome:
        try:
            self._child = child = self._start(path)
            if self._stopped:
                child.kill()
            output, _ = child.communicate(msgspec.msgpack.encode(job))
            return msgspec.msgpack.decode(output, type=JobOutcome)
        except (OSError, msgspec.DecodeError) as error:
            if not self._stopped:
                log.error("Reading %r failed: %s", path, error)
            return JobOutcome("Stick not read", ("Plug it in again",), revised=True)

    def stop(self) -> None:
        self._stopped = True
        if self._child:
            self._child.kill()

    def _start(self, path: str) -> "Popen[bytes]":
        import subprocess

        command, pipe = [*self._command, path], subprocess.PIPE
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
            return subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=flags)
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)  # Ctrl-C is not for it
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
        return child
