"""The costliest requests found on a map, each sent once"""

from tests.benchmarks import costly
from tests.benchmarks.worst import report


def main():
    report(costly.on_maps())
