"""The `gymwall` command. Only this package picks drivers, and each verb is imported when it is called."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from appliance.cli.arguments import parser
from appliance.cli.common import Refused, printable
from appliance.ports.devices import DeviceError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a coach's emoji must not stop a narrow console
    args = parser().parse_args(argv)
    if args.state is None:
        from platformdirs import user_data_path

        args.state = user_data_path("gymwall", appauthor=False)
    module, _, verb = args.verb.partition(":")
    try:
        status: int = getattr(import_module(f"{__name__}.{module}"), verb)(args)
        print(end="", flush=True)  # standard output may be closed
    except (Refused, DeviceError) as refusal:
        print(*map(printable, str(refusal).split("\n")), sep="\n", file=sys.stderr)
        return 1
    except BrokenPipeError:  # `gymwall ... | head`
        _drop_unwritten_output()
        return 0
    except OSError as error:  # such as a full disk
        print(printable(f"gymwall: {error}"), file=sys.stderr)
        _drop_unwritten_output()
        return 1
    except KeyboardInterrupt:
        return 1
    return status


def _drop_unwritten_output() -> None:
    """Or Python would try it again as it exits, and complain."""
    with suppress(OSError):
        sys.stdout.close()
