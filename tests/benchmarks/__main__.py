import argparse
import sys
import time

from tests.benchmarks import calendar, commands, emulator, engine, files, pins, reading, tv

GROUPS = {
    "pins": pins.measure,
    "colour": pins.measure_colour,
    "engine": engine.measure,
    "reading": reading.measure,
    "files": files.measure,
    "calendar": calendar.measure,
    "commands": commands.measure,
    "tv": tv.measure,
    "emulator": emulator.measure,
}

parser = argparse.ArgumentParser(prog="make bench ONLY=")
parser.add_argument("groups", nargs="*", metavar="|".join(GROUPS))
names = parser.parse_args().groups or list(GROUPS)
if unknown := set(names) - set(GROUPS):
    parser.error(f"no group {unknown.pop()}")
missed, began = 0, time.monotonic()
for name in names:
    print(f"\n{name}", flush=True)
    for figure in GROUPS[name]():
        print(figure, flush=True)
        missed += figure.missed
print(f"\n{missed} missed, in {(time.monotonic() - began) / 60:.1f} minutes")
sys.exit(bool(missed))
