"""A model that shares a chance of 1 among rivals (conditional logit), which scikit-learn does not have."""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from salsum.columns.groups import Floats, Groups, Ints, Mask
from salsum.models.linear import Linear, Templates
from salsum.salience.omitted import shares
from salsum.train.learners import stored

ROUNDS = 60


def choice_model(hasher: Templates, features: Ints, rivals: Groups, right: Mask, weight: Floats, cost: float) -> Linear:
    """Maximizes the chance of each group's right rows together. `cost` is scikit-learn's C."""
    used, column = np.unique(features, return_inverse=True)
    offsets = np.arange(len(features) + 1) * features.shape[1]
    examples = csr_array((np.ones(features.size), column.ravel(), offsets), shape=(len(features), len(used)))

    def loss(weights: Floats) -> tuple[float, Floats]:
        chances = shares(examples @ weights, rivals)
        of_right = rivals.sum(chances * right)
        error = (chances - chances * right / rivals.spread(of_right)) * rivals.spread(weight)
        return weights @ weights / (2 * cost) - weight @ np.log(of_right), weights / cost + error @ examples

    weights = np.zeros(1 << hasher.bits)
    weights[used] = minimize(loss, np.zeros(len(used)), jac=True, method="L-BFGS-B", options={"maxiter": ROUNDS}).x
    return stored(hasher, weights)
