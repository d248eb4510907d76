"""Makes the unit quiet and dark after a daemon that died with no chance to: a pin or a WS2812B keeps its last state.

The service runs this module as a program each time that it stops. The horn may be sounding, so it imports little and
looks nothing up: the daemon has left it a note of what it opened, which may not be what the stored settings say.
"""

import os
import sys
from contextlib import suppress

NOTE = "opened"


def leave_note(chip: str, buzzer: int, horn: int, colour_leds: int) -> None:
    if folder := os.environ.get("RUNTIME_DIRECTORY"):
        # Not pathlib, which is slow to import. A full /run must not keep the timer from starting.
        with suppress(OSError), open(f"{folder}/{NOTE}", "w") as note:  # noqa: PTH123
            print(chip, buzzer, horn, colour_leds, file=note)


def switch_off(chip: str, buzzer: int, horn: int, colour_leds: int) -> list[str]:
    """Does all that can be done, and returns what could not."""
    import gpiod  # only Linux has it
    from gpiod.line import Direction, Value

    failures = []
    low = gpiod.LineSettings(direction=Direction.OUTPUT, output_value=Value.INACTIVE)
    for pin in (horn, buzzer):
        try:
            gpiod.request_lines(chip, {pin: low}, consumer="gymwall").release()
        except (OSError, ValueError) as error:
            failures.append(f"Cannot switch GPIO{pin} off ({error}). Is the timer still running?")
    if colour_leds and not failures:  # a running timer has the bus as well
        from appliance.ports.devices import DeviceError
        from drivers.pi.ws2812 import open_chain

        try:
            with open_chain(colour_leds):
                pass
        except DeviceError as error:
            failures.append(str(error))
    return failures


def main() -> None:
    try:
        with open(f"{os.environ['RUNTIME_DIRECTORY']}/{NOTE}") as note:  # noqa: PTH123
            chip, *numbers = note.read().split()
    except FileNotFoundError:
        return  # the daemon never got as far as its devices
    sys.exit("\n".join(switch_off(chip, *map(int, numbers))) or None)


if __name__ == "__main__":
    main()
