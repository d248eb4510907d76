"""Runs a command, then adds its seconds and its peak megabytes to standard error.

It is a program of its own because Linux counts a parent's memory into its child's peak.
"""

import os
import sys
import time

began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\n{time.perf_counter() - began} {usage.ru_maxrss / 1024}", file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
