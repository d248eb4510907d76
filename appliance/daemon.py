"""The tick daemon: sleep until a deadline or a message, step the panel, put out what changed. It never polls."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

from appliance import messages
from appliance.library.service import LibraryService
from appliance.messages import Answer, Now, Request, Say
from appliance.panel.panel import Panel
from appliance.ports.devices import (
    MILLISECOND,
    SECOND,
    DeviceError,
    Host,
    Input,
    LedFrame,
    OpenDevices,
    Outputs,
    Picture,
    Post,
    Sound,
    StickPlugged,
    StickPulled,
    Stop,
    TimeSource,
)
from appliance.settings import Settings

log = logging.getLogger(__name__)

Inbox = SimpleQueue[Input | Answer]

# Noise can scramble a display, so about once a second it is sent everything again (`heal`). That is done at the first
# turn of the loop after HEAL_EARLIEST, to save a wake-up. The loop wakes just for it only at HEAL_LATEST.
HEAL_EARLIEST = 600 * MILLISECOND
HEAL_LATEST = 1100 * MILLISECOND


class Devices:
    """The open outputs, each told only of changes. One that fails costs nothing but its own output."""

    def __init__(self, open_devices: OpenDevices, post: Post) -> None:
        self._open_devices, self._post = open_devices, post
        self._opened = ExitStack()
        self._settings: Settings | None = None
        self._outputs = Outputs()
        self._picture: Picture | None = None
        self._sound = Sound()
        self._failing: set[int] = set()

    def use(self, settings: Settings) -> None:
        """Raises DeviceError, with the devices of the settings before open again if they still can be."""
        before = self._settings
        if before and not before.needs_other_devices(settings):
            return
        try:
            self._open(settings)
        except DeviceError:
            if before:
                self._open(before)
            raise

    @property
    def are_open(self) -> bool:
        return self._settings is not None

    def close(self) -> None:
        self._failing.clear()
        self._settings, self._outputs, self._picture, self._sound = None, Outputs(), None, Sound()
        self._opened.close()

    def put_out(self, sound: Sound, picture: Callable[[], Picture]) -> None:
        # The ear is quicker than the eye, so the sound does not wait for the drawing.
        if sound != self._sound:
            self._sound = sound
            for sounder in self._outputs.sounders:
                self._attempt(sounder, sounder.play, sound)
        drawn = picture()
        if drawn is not self._picture and self._fits(drawn.frame):
            self._picture = drawn
            for display in self._outputs.displays:
                self._attempt(display, display.show, drawn)

    def heal(self) -> None:
        for display in self._outputs.displays:
            self._attempt(display, display.heal)

    def _fits(self, frame: LedFrame) -> bool:
        """The panel takes up a new size a moment before the devices do, or although they could not."""
        display = self._settings.display if self._settings else None
        return display is not None and (frame.width, frame.height) == (display.width, display.height)

    def _open(self, settings: Settings) -> None:
        self.close()
        self._outputs = self._opened.enter_context(self._open_devices(settings, self._post))
        self._settings = settings

    def _attempt(self, device: object, call: Callable[..., None], *arguments: object) -> None:
        try:
            call(*arguments)
        except DeviceError as error:
            if id(device) not in self._failing:
                self._failing.add(id(device))
                log.warning("%s The clock runs on.", error)
        else:
            if id(device) in self._failing:
                self._failing.remove(id(device))
                log.info("The %s works again.", type(device).__name__.lower())


class Daemon:
    def __init__(
        self,
        panel: Panel,
        library: LibraryService,
        devices: Devices,
        clock: TimeSource,
        host: Host,
        inbox: Inbox,
        say: Callable[[Say], None],
    ) -> None:
        self._panel, self._library, self._devices = panel, library, devices
        self._clock, self._host, self._inbox, self._say = clock, host, inbox, say
        self._healed = self._fed = clock.mono()
        self._knows_the_time = library.woke_knowing_the_time

    def run(self) -> None:
        """Until Stop."""
        wake_up = self.step(None)
        self._host.ready()
        while not isinstance(message := self._wait(wake_up), Stop):
            wake_up = self.step(message)

    def step(self, message: Input | Answer | None) -> int:
        """One turn of the loop. Returns the monotonic time of the next, if no message comes first."""
        panel, mono = self._panel, self._clock.mono()
        now = Now(mono, self._clock.local_time())
        if now.local_time and not self._knows_the_time:
            self._knows_the_time = True
            self._library.clock_was_set()
        if isinstance(message, StickPlugged | StickPulled):
            self._library.submit(message)
        if message is None or isinstance(message, StickPlugged | StickPulled | Stop):
            panel.advance(now)
        else:
            _log_news(message)
            panel.handle(message, now)
        self._devices.put_out(panel.sound(), panel.picture)
        for request in panel.take_requests():
            self._perform(request)
        if mono - self._healed >= HEAL_EARLIEST:
            self._healed = mono
            self._devices.heal()
            self._feed_watchdog(mono)
        return min(panel.next_deadline(), self._healed + HEAL_LATEST)

    def _wait(self, until: int) -> Input | Answer | None:
        with suppress(Empty):
            return self._inbox.get(timeout=max(0, until - self._clock.mono()) / SECOND)
        return None

    def _feed_watchdog(self, mono: int) -> None:
        period = self._host.watchdog_period
        if period is not None and mono - self._fed >= period - HEAL_LATEST:
            self._fed = mono
            self._host.alive()

    def _perform(self, request: Request) -> None:
        match request:
            case messages.Say():
                self._say(request)
            case messages.UseSettings(settings):
                try:
                    self._devices.use(settings)
                except DeviceError as error:
                    if not self._devices.are_open:
                        raise  # with no panel and no buttons, only a restart can help
                    self._inbox.put(messages.DevicesFailed(str(error)))
                self._devices.put_out(self._panel.sound(), self._panel.picture)
            case messages.SetTime(local_time):
                self._ask_host(lambda: self._host.set_time(local_time))
            case messages.PowerOff():
                self._ask_host(self._host.power_off)
            case _:
                self._library.submit(request)

    def _ask_host(self, call: Callable[[], None]) -> None:
        def ask() -> None:
            try:
                call()
            except DeviceError as error:
                self._inbox.put(messages.HostFailed(str(error)))

        threading.Thread(target=ask, name="host", daemon=True).start()


def _log_news(message: Input | Answer) -> None:
    match message:
        case messages.StickNews(title, lines):
            log.info("Stick: %s", ". ".join((title, *lines)))
        case messages.DevicesFailed(text) | messages.HostFailed(text):
            log.warning("%s", text)
