"""What `gymwall doctor` looks at. Each check yields Findings and changes nothing."""

from collections.abc import Iterator
from pathlib import Path

from appliance.settings import Settings
from drivers.checkup import boot, devices, system
from drivers.checkup.findings import Finding


def examine(settings: Settings, state: Path, root: Path = Path("/")) -> Iterator[Finding]:
    service = system.service_state()
    yield from system.check_service(service, root)
    yield from boot.check_boot_config(settings.pins, root)
    yield from boot.check_colour_wall(settings.display, root, system.output_of("vcgencmd", "get_config", "int"))
    yield from boot.check_swap(root)
    yield from devices.check_wiring(settings, in_use=service.get("ActiveState") == "active")
    kernel_log = system.output_of("journalctl", "--dmesg", "--quiet", "--output=cat", "--grep=voltage")
    yield from devices.check_supply(root, system.output_of("vcgencmd", "get_throttled"), kernel_log)
    yield from devices.check_remote()
    yield from devices.check_tv(settings.display, root)
    yield from system.check_clock(root)
    yield from system.check_data(
        state, system.output_of("findmnt", "--noheadings", "--output=FSTYPE", f"--target={state}")
    )
    yield from system.check_store(state)
    yield from system.check_sticks(
        system.output_of("lsblk", "--json", "--tree", "--output=NAME,TRAN,FSTYPE,MOUNTPOINT")
    )
