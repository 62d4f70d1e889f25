"""The costliest expeditions found, each sent once"""

from tests.benchmarks import costly_expeditions
from tests.benchmarks.worst import report


def main():
    report(costly_expeditions.requests())
