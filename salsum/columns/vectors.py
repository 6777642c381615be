"""Sums and cosines of vectors that come out the same on any machine, and with any number of threads."""

import numpy as np

from salsum.columns.groups import Floats, Ints

PRECISION = 1024  # A unit vector is rounded to this many steps, so that float32 holds every product exactly.


def unit(vectors: Floats) -> Floats:
    """A zero vector stays zero."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return (vectors / np.maximum(lengths, 1e-9)[:, None]).astype(np.float32, copy=False)


def cosines(some: Floats, others: Floats) -> Floats:
    """A row for each of the first unit vectors, and a column for each of the others."""
    return np.rint(some * PRECISION) @ np.rint(others * PRECISION).T / PRECISION**2


def pooled(vectors: Floats, rows: Ints, weights: Floats | Ints, owner: Ints, count: int) -> Floats:
    """For each of `count` owners, the weighted sum of its rows. One dimension at a time takes little memory."""
    sums = np.empty((vectors.shape[1], count), np.float32)
    for total, dimension in zip(sums, np.ascontiguousarray(vectors.T), strict=True):
        total[:] = np.bincount(owner, dimension.take(rows) * weights, count)
    return sums.T
