"""`gymwall doctor`: says what is wrong with a unit, and how to mend it."""

import argparse

from appliance.cli.common import load_settings, printable
from drivers.checkup import examine
from drivers.checkup.boot import boot_config


def doctor(args: argparse.Namespace) -> int:
    settings = load_settings(args)
    if args.boot_config:
        print(boot_config(settings.pins), end="")
        return 0
    faults = 0
    for finding in examine(settings, args.state):
        faults += finding.verdict == "FAULT"
        print(printable(f"{finding.verdict:6}{finding.subject:9}{finding.text}"))
        if finding.fix:
            print(printable(f"{'':15}{finding.fix}"))
    return int(faults > 0)
