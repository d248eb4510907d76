"""`gymwall silence`: makes a unit quiet and dark, going by its settings."""

import argparse
from contextlib import suppress

from appliance.cli.common import Refused, load_settings
from appliance.ports.devices import DeviceError
from drivers.pi.header import find_chip
from drivers.pi.silence import switch_off


def silence(args: argparse.Namespace) -> int:
    settings = load_settings(args)
    pins = settings.pins
    if failures := switch_off(_chip(pins.chip), pins.buzzer, pins.horn, settings.display.colour_leds):
        raise Refused("\n".join(failures))
    return 0


def _chip(number: int | None) -> str:
    with suppress(DeviceError):  # a chip that is given and gone gives way to the header's, as it does for the daemon
        return find_chip(number)
    return find_chip(None)
