"""Confidence intervals and the paired bootstrap, by drawing documents again with replacement."""

import numpy as np

from salsum.columns.groups import Floats
from salsum.evaluate.counts import ratio

CONFIDENCE = 0.95


def resampled(parts: Floats, wholes: Floats, resamples: int, seed: int) -> Floats:
    """Each figure on each resample, from a row for each figure and a column for each document.

    One seed draws the same documents for every system, which is what pairs them.
    """
    random, size, both = np.random.default_rng(seed), parts.shape[1], np.concatenate([parts, wholes], dtype=float)
    draws = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(resamples))
    totals = np.array([both @ times.astype(float) for times in draws]).T
    return ratio(totals[: len(parts)], totals[len(parts) :])


def interval(samples: Floats) -> list[float]:
    """The percentile interval."""
    tail = int(len(samples) * (1 - CONFIDENCE) / 2)
    return np.sort(samples)[[tail, -1 - tail]].round(6).tolist()


def p_value(difference: float, samples: Floats) -> float:
    """Two-sided: how often a resample's difference strays from the observed one by as much as that is from 0."""
    strays = np.abs(samples - difference) >= abs(difference) - 1e-12
    return round((int(strays.sum()) + 1) / (len(samples) + 1), 6)
