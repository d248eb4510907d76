"""Checks of the service and of what it needs from the operating system."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from appliance.ports.storage import StoreError
from drivers.checkup.findings import REDO_READ_ONLY, REINSTALL, Finding
from drivers.clock import board_model, running_rtc_times, time_source
from drivers.host import REQUEST_SOCKET
from drivers.store import SqliteStore

LEAST_FREE_MEGABYTES = 20
READ_THE_LOG = "`journalctl -u gymwall -b` says why."


def output_of(*command: str) -> str:
    """What a program prints; nothing if this machine lacks it."""
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=30).stdout.strip()
    return ""


def service_state() -> dict[str, str]:
    shown = output_of("systemctl", "show", "gymwall.service", "--property=UnitFileState,ActiveState,NRestarts")
    return dict(line.split("=", 1) for line in shown.splitlines())


def check_service(service: dict[str, str], root: Path) -> Iterator[Finding]:
    if not service.get("UnitFileState"):
        yield Finding("FAULT", "Service", "It is not installed.", REINSTALL)
        return
    if service["UnitFileState"] != "enabled":
        yield Finding("FAULT", "Service", "It does not start at boot.", "Run `sudo systemctl enable gymwall`.")
    if not (root / "etc/udev/rules.d/90-gymwall.rules").exists():
        yield Finding("FAULT", "Service", "The udev rule that mounts sticks is missing.", REINSTALL)
    if service["ActiveState"] == "inactive":
        yield Finding("note", "Service", "It is stopped.", "Run `sudo systemctl start gymwall`.")
    elif service["ActiveState"] != "active":
        yield Finding("FAULT", "Service", "It has not managed to start.", READ_THE_LOG)
    elif not (root / REQUEST_SOCKET.lstrip("/")).is_socket():
        fix = "Run `sudo systemctl restart gymwall-host.socket`."
        yield Finding("FAULT", "Service", "The buttons cannot set the time or power off.", fix)
    elif service["NRestarts"] != "0":
        yield Finding("note", "Service", f"It is running. Restarts: {service['NRestarts']}.", READ_THE_LOG)
    else:
        yield Finding("ok", "Service", "It is running.")


def check_clock(root: Path) -> Iterator[Finding]:
    if source := time_source(root):
        fix = "If the time zone is wrong, choose it in `sudo raspi-config`."
        yield Finding("ok", "Time", f"It is {time.strftime('%Y-%m-%d %H:%M %Z')}, going by {source}.", fix)
    else:
        yield Finding("note", "Time", "It is not known, so the wall shows none.", "Set it from the wall's menu.")
    model = board_model(root)
    if model is None or running_rtc_times(root):
        return
    if any(root.glob("sys/class/rtc/*")):
        cell = "Plug a battery into the Pi's BAT socket" if "Pi 5" in model else "Give it a fresh cell"
        yield Finding("note", "Clock", "The real-time clock has lost its time.", f"{cell}, then set the time.")
    else:
        fix = "Wire a DS3231 to 3.3 V, ground, GPIO2 (SDA) and GPIO3 (SCL), then reboot."
        yield Finding("note", "Clock", "No real-time clock answers, so a power cut loses the time of day.", fix)


def check_data(state: Path, file_system: str) -> Iterator[Finding]:
    if not state.exists():
        yield Finding("note", "Data", f"{state} does not exist yet.")
    elif file_system in ("overlay", "tmpfs"):
        yield Finding(
            "FAULT", "Data", f"{state} is held in memory, so each reboot loses what was saved.", REDO_READ_ONLY
        )
    elif not all(os.access(path, os.W_OK) for path in (state, *state.glob("*.db*"))):
        fix = f"Run `sudo chown -R gymwall: {state}`. If the card has turned read-only, replace it."
        yield Finding("FAULT", "Data", f"{state} cannot be written.", fix)
    elif (free := shutil.disk_usage(state).free >> 20) < LEAST_FREE_MEGABYTES:
        yield Finding("FAULT", "Data", f"{state} has only {free} MB free.", "Free some space on its partition.")
    else:
        yield Finding("ok", "Data", f"{state} has {free} MB free.")


def check_store(state: Path) -> Iterator[Finding]:
    try:
        with closing(SqliteStore(state)) as store:
            store.slots()
            store.entries(lambda entry: entry.name)
    except StoreError as error:
        yield Finding("FAULT", "Data", f"It cannot be read ({error}).", "Run `sudo systemctl restart gymwall`.")
    for damaged in state.glob("*.damaged-*.db"):
        fix = "Plug in the stick again if workouts are missing. If this happens again, replace the card."
        yield Finding("note", "Data", f"A damaged file was set aside as {damaged.name}.", fix)


def check_sticks(lsblk_json: str) -> Iterator[Finding]:
    for disk in json.loads(lsblk_json)["blockdevices"] if lsblk_json else []:
        volumes = [disk, *disk.get("children", [])]
        if disk["tran"] == "usb" and not any(volume["mountpoint"] for volume in volumes):
            formats = ", ".join(volume["fstype"] for volume in volumes if volume["fstype"]) or "no file system"
            fix = "Format it as FAT32, exFAT or NTFS, or repair it on a computer."
            yield Finding("note", "Stick", f"{disk['name']} ({formats}) is not mounted.", fix)
