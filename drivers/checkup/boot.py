"""What the Pi must be told at boot, and checks that it was."""

import re
from collections.abc import Iterator
from pathlib import Path

from appliance.settings import DisplaySettings, PinSettings
from drivers.checkup.findings import REDO_READ_ONLY, REINSTALL, Finding, text_of
from drivers.clock import board_model
from drivers.pi.ws2812 import BUFFER_SETTING, frame_bytes

# SPI's clock is divided from the core's, which would slow down when idle and stretch a colour wall's pulses.
CORE_MEGAHERTZ = {"pi02": 250, "pi3": 250, "pi4": 500}
REBOOT = "Run `sudo systemd/install` from the clone, then reboot."


def boot_config(pins: PinSettings) -> str:
    """The text of /boot/firmware/gymwall.txt."""
    # The Pi 5 has a clock of its own, and config.txt has no filter for "every other model".
    clocks = "".join(f"[{family}]\ndtoverlay=i2c-rtc,ds3231\n" for family in ("pi0", "pi2", "pi3", "pi4"))
    cores = "".join(f"[{family}]\ncore_freq={rate}\ncore_freq_min={rate}\n" for family, rate in CORE_MEGAHERTZ.items())
    return (
        "# Written by gymwall's installer, which replaces it each time.\n"
        "dtoverlay=\n"  # or a dtparam would go to the last overlay of config.txt
        "dtparam=spi=on\n"
        "dtparam=i2c_arm=on\n"
        f"gpio={pins.buzzer},{pins.horn}=op,dl\n"
        f"{clocks}{cores}[all]\n"
    )


def check_boot_config(pins: PinSettings, root: Path) -> Iterator[Finding]:
    config = text_of(root / "boot/firmware/config.txt")
    if "include gymwall.txt" not in config.splitlines():
        yield Finding("FAULT", "Boot", "config.txt does not include gymwall.txt, which switches SPI on.", REINSTALL)
    elif text_of(root / "boot/firmware/gymwall.txt") != boot_config(pins):
        text = f"gymwall.txt is out of date, so GPIO{pins.buzzer} and GPIO{pins.horn} may not be held low at boot."
        fix = "Run `sudo sh -c 'gymwall doctor --boot-config > /boot/firmware/gymwall.txt'`."
        yield Finding("FAULT", "Boot", text, fix)
    else:
        yield Finding("ok", "Boot", "config.txt switches SPI on and holds buzzer and horn low.")
    if re.search(r"^dtoverlay=gpio-shutdown(?!.*gpio_pin=)", config, re.MULTILINE):
        text = "gpio-shutdown watches GPIO3, which is the real-time clock's SCL line."
        yield Finding("FAULT", "Boot", text, "Remove that line from config.txt, or give it another gpio_pin.")


def check_colour_wall(display: DisplaySettings, root: Path, firmware_config: str) -> Iterator[Finding]:
    """By what is in force, which `vcgencmd get_config int` prints as `firmware_config`."""
    if not display.has_colour:
        return
    buffer, frame = text_of(root / "sys/module/spidev/parameters/bufsiz").strip(), frame_bytes(display.colour_leds)
    if buffer and int(buffer) < frame:
        text = f"SPI's buffer holds {buffer} bytes, and a frame is {frame}: cmdline.txt needs {BUFFER_SETTING}."
        yield Finding("FAULT", "Colour", text, REBOOT)
    elif buffer:
        yield Finding("ok", "Colour", f"SPI's buffer holds a frame. The LEDs may draw {display.current_limit} A.")
    rates = sorted(set(map(int, re.findall(r"^core_freq(?:_min)?=(\d+)$", firmware_config, re.MULTILINE))))
    has_own_spi_clock = re.search(r"(Pi|Compute Module) 5", board_model(root) or "")
    if len(rates) > 1 and not has_own_spi_clock:
        text = f"The core's clock varies from {rates[0]} to {rates[1]} MHz, and SPI's with it."
        yield Finding("FAULT", "Colour", text, f"Remove any core_freq line from config.txt. {REBOOT}")


def check_swap(root: Path) -> Iterator[Finding]:
    read_only = "overlayroot=tmpfs" in text_of(root / "proc/cmdline")
    settings = "".join(map(text_of, [root / "etc/rpi/swap.conf", *root.glob("etc/rpi/swap.conf.d/*.conf")]))
    if read_only and settings and not re.search(r"^Mechanism=(zram|none)$", settings, re.MULTILINE):
        yield Finding("FAULT", "Boot", "The system is read-only, so its swap file can fill the memory.", REDO_READ_ONLY)
