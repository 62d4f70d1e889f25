"""`make bench`, or `python -m tests.benchmarks [section ...]`. All load goes to servers started here, on loopback."""

import platform
import sys
from importlib import import_module

from tests.benchmarks.timing import MISSED

SECTIONS = [
    "endpoints",
    "expeditions",
    "journeys",
    "forecasts",
    "fleets",
    "routes",
    "pictures",
    "throughput",
    "staying_up",
    "neighbours",
    "worst",
    "worst_maps",
    "worst_expeditions",
    "worst_files",
    "refusals",
    "memory",
    "replicas",
    "climates",
    "screen",
    "editor",
]

print(f"Python {platform.python_version()} on {platform.machine()}")
for section in sys.argv[1:] or SECTIONS:
    module = import_module(f"tests.benchmarks.{section}")
    print(f"\n## {module.__doc__.splitlines()[0]}\n", flush=True)
    module.main()
sys.exit(f"\nMissed: {'; '.join(MISSED)}" if MISSED else 0)
