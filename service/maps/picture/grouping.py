"""Sorts hexes into groups that look alike."""

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist

from service.arrays import Ints
from service.maps.picture.pixels import Singles

_MOST_CLUSTERED = 2_000
_NOTICEABLE = 2.5
"""The least distance between two looks that is worth a question."""


def group(features: Singles, most: int) -> Ints:
    """Each hex's group, numbered from the largest down."""
    if len(features) == 1:
        return np.zeros(1, np.int64)
    sample = features[np.random.default_rng(0).permutation(len(features))[:_MOST_CLUSTERED]]
    # Shortening long distances keeps the few hexes under a name or a river from using up the groups.
    clusters = hierarchy.fcluster(hierarchy.ward(pdist(sample) ** 0.6), most, "maxclust")
    labels = _joined(sample, clusters)[_nearest(features, sample)]
    _, groups, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    return np.asarray(np.argsort(np.argsort(-sizes, kind="stable"))[groups])


def most_typical(features: Singles) -> int:
    return int(np.linalg.norm(features - np.median(features, axis=0), axis=-1).argmin())


def _joined(features: Singles, labels: np.ndarray) -> Ints:
    """Makes one of groups that look the same, so that a map in three colours has three to name."""
    _, numbers = np.unique(labels, return_inverse=True)
    middles = [np.median(features[numbers == number], axis=0) for number in range(numbers.max() + 1)]
    if len(middles) == 1:
        return numbers
    joined = hierarchy.fcluster(hierarchy.complete(pdist(middles)), _NOTICEABLE, "distance")
    return np.asarray(joined[numbers], np.int64)


def _nearest(features: Singles, known: Singles) -> Ints:
    halves = (known**2).sum(axis=-1) / 2
    batches = np.array_split(features, 1 + len(features) // 500)
    return np.concatenate([(batch @ known.T - halves).argmax(axis=-1) for batch in batches])
