"""`gymwall emulate`: the same daemon as on the wall, with a window or the terminal for its devices."""

import argparse
import signal
import sys
from contextlib import closing
from functools import partial

from appliance.cli.common import printable
from appliance.cli.unit import print_say, serve
from appliance.messages import Say
from drivers.emulator.bridge import Bridge, Front
from drivers.emulator.terminal import open_terminal
from drivers.emulator.window import Window, find_screen
from drivers.host import LaptopHost
from drivers.speaker import Speaker


def emulate(args: argparse.Namespace) -> int:
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # or after `emulate &`, reading typed lines would suspend us
    with closing(Speaker()) as speaker:
        bridge = Bridge(speaker, colour=args.colour)

        def say(answer: Say) -> None:
            if answer.complaint:
                bridge.complaint = printable(answer.text)
            print_say(answer)

        with closing(_front(args, bridge, speaker.audible)) as front:
            return bridge.run(partial(serve, args, host=LaptopHost(), speed=args.speed, say=say), front)


def _front(args: argparse.Namespace, bridge: Bridge, audible: bool) -> Front:
    if args.terminal:
        return open_terminal(bridge, sys.stdout)
    if not find_screen():
        print("There is no screen to open a window on, so the matrix is drawn here.", file=sys.stderr)
        return open_terminal(bridge, sys.stdout)
    title = "gymwall" + (f" at {args.speed}× speed" if args.speed != 1 else "") + ("" if audible else " (no sound)")
    return Window(bridge, title=title, tv=args.tv, fullscreen=args.fullscreen)
