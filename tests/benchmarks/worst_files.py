"""The costliest files and pictures found, each sent once"""

from itertools import chain

from tests.benchmarks import costly
from tests.benchmarks.worst import report


def main():
    report(chain(costly.files(), costly.pictures()))
