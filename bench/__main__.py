"""`make bench`: every measure of speed and safety, or those named. Each runs in a fresh process."""

import os
import platform
import subprocess
import sys

MEASURES = [
    *("drawing", "playouts", "phone", "requests", "scale", "throughput"),
    *("stats", "weekly", "load", "pairing", "crashes", "reviews", "swings", "season", "slow_tests"),
]

print(
    f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True
)
for measure in sys.argv[1:] or MEASURES:
    print(f"\n## {measure}", flush=True)
    subprocess.run([sys.executable, "-m", f"bench.{measure}"], check=True)
