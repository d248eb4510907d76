"""A USB presenter clicker or keyboard as a second set of the five buttons."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from appliance.ports.devices import Outputs, Post
from appliance.settings import Settings
from drivers.keys.keymap import Keymap
from drivers.keys.watcher import KeyboardWatcher


@contextmanager
def open_keys(settings: Settings, post: Post, root: Path = Path("/")) -> Iterator[Outputs]:
    """An OpenDevices that never fails: the wall works without a remote. `root` holds `dev` and `sys`."""
    keymap = Keymap(settings.keys, post)
    if sys.platform == "linux" and keymap.buttons:
        with KeyboardWatcher(keymap, root):
            yield Outputs()
    else:
        yield Outputs()
