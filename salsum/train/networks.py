"""Fit a network that chooses among rivals. scikit-learn's has neither that loss nor dropout."""

import numpy as np
from scipy.sparse import csr_array

from salsum.columns.groups import Floats, Groups, Ints, Mask, ranges
from salsum.models.choices import shares
from salsum.models.linear import Templates
from salsum.models.network import Network

MEMBERS, WIDTH = 2, 16  # The networks, and the hidden units of each.
EPOCHS = 12
BATCH = 512  # The groups of one step.
PACE, WARM_UP = 0.006, 30  # The pace rises for so many steps, and then falls to nothing.
DROPOUT = 0.25  # The share of a group's features that is hidden in each step.
MEMORY, DAMPING = 0.99, 0.03  # Of RMSProp, which scales each weight's steps by its recent gradients.


def train_network(hasher: Templates, features: Ints, rivals: Groups, right: Mask, say: float) -> Network:
    """The mean of a few networks, side by side as one. `say` scales its scores to those of the linear model."""
    members = [fit(hasher, features, rivals, right, np.random.default_rng(seed)) for seed in range(MEMBERS)]
    (hidden, hidden_unit), (output, output_unit) = (rounded(np.hstack(layer)) for layer in zip(*members, strict=True))
    unit = np.array(hidden_unit * output_unit * say / MEMBERS)
    return Network(np.array(hasher.templates), hidden, output.astype(np.int32), unit)


def fit(hasher: Templates, features: Ints, rivals: Groups, right: Mask, draw: np.random.Generator) -> list[Floats]:
    hidden, output = draw.normal(0, 0.03, (1 << hasher.bits, WIDTH)), draw.normal(0, 0.2, WIDTH)
    weights: list[Floats] = [hidden.astype(np.float32), output.astype(np.float32)]
    squares = [np.zeros_like(own) for own in weights]
    per_epoch = len(rivals) // BATCH + 1
    steps = [groups for _ in range(EPOCHS) for groups in np.array_split(draw.permutation(len(rivals)), per_epoch)]
    for step, groups in enumerate(steps):
        batch = Groups.of_sizes(rivals.sizes[groups])
        rows, width = ranges(rivals.first[groups], batch.sizes), features.shape[1]
        shown = (draw.random((len(groups), width)) > DROPOUT)[batch.owner] / np.float32(1 - DROPOUT)
        entries = shown.ravel(), features[rows].ravel(), np.arange(len(rows) + 1) * width
        examples = csr_array(entries, shape=(len(rows), len(hidden)))
        pace = PACE * min((step + 1) / WARM_UP, 1 - step / len(steps))
        for own, square, slope in zip(weights, squares, slopes(weights, examples, batch, right[rows]), strict=True):
            square += (1 - MEMORY) * (slope * slope - square)
            own -= pace * slope / (np.sqrt(square) + DAMPING)
    return weights


def slopes(weights: list[Floats], examples: csr_array, rivals: Groups, right: Mask) -> list[Floats]:
    """The gradient of the log loss, for each layer."""
    hidden, output = weights
    active = np.maximum(examples @ hidden, 0)
    error = (shares((active * output).sum(axis=1), rivals) - right).astype(np.float32)[:, None]
    return [examples.T @ (error * output * (active > 0)), (error * active).sum(axis=0)]


def rounded(weights: Floats) -> tuple[Ints, float]:
    unit = float(np.abs(weights).max()) / np.iinfo(np.int8).max
    return np.rint(weights / unit).astype(np.int8), unit
