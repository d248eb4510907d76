"""Puts a whole unit together around the daemon, for `run` and `emulate` alike, and keeps it going after a fault."""

import argparse
import gc
import io
import logging
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress

from msgspec import structs

from appliance.cli.choice import chosen_workout
from appliance.cli.common import Refused, printable
from appliance.cli.fallback import open_what_works
from appliance.cli.library import open_library
from appliance.daemon import Daemon, Devices, Inbox
from appliance.messages import DevicesFailed, Now, Say
from appliance.panel.panel import Panel
from appliance.ports.devices import SECOND, DeviceError, Host, OpenDevices, Post, Stop, TimeSource, Typed
from drivers.clock import SystemClock

log = logging.getLogger(__name__)

LONGEST_LINE = 4096
FAULTS_APART = 10 * SECOND


def print_say(say: Say) -> None:
    with suppress(OSError):  # nobody need be listening
        print(printable(say.text), file=sys.stderr if say.complaint else sys.stdout, flush=True)


def serve(
    args: argparse.Namespace,
    open_devices: OpenDevices,
    host: Host,
    *,
    watch_sticks: Callable[[Post], AbstractContextManager[object]] = nullcontext,
    speed: int = 1,
    say: Callable[[Say], None] = print_say,
) -> int:
    """Until Stop is posted or a signal comes."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    clock, inbox = SystemClock(), Inbox()
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: inbox.put(Stop()))
    threading.Thread(target=_read_lines, args=(inbox, clock), name="stdin", daemon=True).start()
    # Sticks are no part of the devices, which new settings open anew: the stick that brought them would be found again.
    with closing(Devices(open_devices, inbox.put)) as devices, watch_sticks(inbox.put):
        Unit(args, devices, clock, host, inbox, speed, say).run()
    return 0


class Unit:
    def __init__(
        self,
        args: argparse.Namespace,
        devices: Devices,
        clock: TimeSource,
        host: Host,
        inbox: Inbox,
        speed: int = 1,
        say: Callable[[Say], None] = print_say,
    ) -> None:
        self._args, self._devices, self._clock = args, devices, clock
        self._host, self._inbox, self._speed, self._say = host, inbox, speed, say

    def run(self) -> None:
        """After a fault in the code it starts again from the store, as after a crash, but with the panel still lit.

        A second fault in a row drops the running workout, which may be the cause. A third ends the program.
        """
        in_a_row, last_fault = 0, None
        while True:
            try:
                return self._run_from_store(with_session=in_a_row < 2)
            except (Refused, DeviceError):
                raise
            except Exception:
                mono = self._clock.mono()
                in_a_row = in_a_row + 1 if last_fault is not None and mono - last_fault < FAULTS_APART else 1
                last_fault = mono
                if in_a_row > 2:
                    log.exception("A third fault in a row.")
                    raise Refused("gymwall stops, because it cannot get past the fault above.") from None
                log.exception("A fault; starting again %s the running workout.", "with" if in_a_row < 2 else "without")

    def _run_from_store(self, *, with_session: bool) -> None:
        args, clock = self._args, self._clock
        with open_library(args.state, clock, self._inbox.put) as library:
            stored = library.wake()
            today = clock.local_time()
            workout = None if args.workout is None else chosen_workout(args.workout, args.state, today)
            interrupted_another = workout and stored.session and stored.session.session.source != workout.source
            if not with_session or (interrupted_another and args.workout_comes_first):
                stored = structs.replace(stored, session=None, heartbeat=None)
            if stored.session:
                log.info("Taking up %r, which was interrupted.", stored.session.run.workout)
            settings, complaints = open_what_works(args, stored.settings, self._devices.use)
            if complaints:
                self._inbox.put(DevicesFailed(" ".join(complaints)))
            now = Now(clock.mono(), clock.local_time())
            panel = Panel(
                settings,
                stored,
                now,
                boot_id=clock.boot_id,
                workout=workout,
                speed=self._speed,
                self_test=args.self_test,
            )
            gc.freeze()  # a full collection over all that is imported would delay a digit
            Daemon(panel, library, self._devices, clock, self._host, self._inbox, self._say).run()


def _read_lines(inbox: Inbox, clock: TimeSource) -> None:
    # Not through sys.stdin, whose lock would be held here when the interpreter shuts down.
    with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stream:
        for line in typed_lines(stream):
            inbox.put(Typed(line, clock.mono()))


def typed_lines(stream: io.RawIOBase) -> Iterator[str]:
    """An overlong line is cut short: its end is no line of its own."""
    while line := stream.readline(LONGEST_LINE):
        yield line.decode(errors="replace").strip()
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)
