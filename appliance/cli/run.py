"""`gymwall run`: the daemon with the Raspberry Pi's devices."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from appliance.cli.unit import serve
from appliance.ports.devices import OpenDevices, Outputs, Post
from appliance.settings import Settings
from drivers.host import SystemdHost
from drivers.keys import open_keys
from drivers.pi.board import open_pi
from drivers.stick import watch_sticks


def run(args: argparse.Namespace) -> int:
    return serve(args, _open_devices, SystemdHost(), watch_sticks=watch_sticks)


@contextmanager
def _open_devices(settings: Settings, post: Post) -> Iterator[Outputs]:
    with ExitStack() as stack:
        opened = [stack.enter_context(driver(settings, post)) for driver in _drivers(settings)]
        yield Outputs(
            [display for outputs in opened for display in outputs.displays],
            [sounder for outputs in opened for sounder in outputs.sounders],
        )


def _drivers(settings: Settings) -> list[OpenDevices]:
    if not settings.display.has_tv:
        return [open_pi, open_keys]
    from drivers.tv import open_tv

    return [open_pi, open_keys, open_tv]
