"""Models fitted by scikit-learn, and stored as the tables that salsum.models reads."""

import warnings
from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.svm import LinearSVC

from salsum.columns.groups import Column, Floats, Groups, Ints, Mask, ranges
from salsum.errors import BadData
from salsum.models.forest import Forest, matrix
from salsum.models.linear import Linear, Templates

FOLDS = 4
TOO_LITTLE = "too little to learn from: give more documents, with summaries that leave something out"


def svm(examples: csr_array | Floats, positive: Mask, cost: float, weight: Floats | None = None) -> Floats:
    if positive.all() or not positive.any():
        raise BadData(TOO_LITTLE)
    learner = LinearSVC(C=cost, fit_intercept=False, dual=True, tol=0.05, max_iter=300, random_state=0)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):  # Near enough ranks as well.
        return learner.fit(examples, positive, sample_weight=weight).coef_[0]


def preferences(groups: Groups, first_rank: Mask) -> tuple[Ints, Ints]:
    """Every pair of a first-rank and a second-rank row of one group."""
    better, worse = np.flatnonzero(first_rank), np.flatnonzero(~first_rank)
    rivals, group = groups.keeping(worse), groups.owner[better]
    return better.repeat(rivals.sizes[group]), worse[ranges(rivals.first[group], rivals.sizes[group])]


def ranking_svm(
    examples: csr_array | Floats, better: Ints, worse: Ints, cost: float, weight: Floats | None = None
) -> Floats:
    """Joachims (2002): classify the differences of ordered pairs. Every other pair is turned round."""
    turned = np.arange(len(better)) % 2 == 1
    differences = examples[np.where(turned, worse, better)] - examples[np.where(turned, better, worse)]
    return svm(differences, ~turned, cost, weight)


def one_hot(features: Ints, templates: Templates) -> csr_array:
    rows, width = features.shape
    offsets = np.arange(rows + 1, dtype=np.int32) * width
    entries = np.ones(features.size), features.ravel().astype(np.int32), offsets
    matrix = csr_array(entries, shape=(rows, 1 << templates.bits))
    matrix.sum_duplicates()
    return matrix


def stored(templates: Templates, weights: Floats, precision: type[np.signedinteger] = np.int16) -> Linear:
    unit = (np.abs(weights).max() or 1.0) / np.iinfo(precision).max
    return Linear(np.array(templates.templates), np.rint(weights / unit).astype(precision), np.array(unit))


def logistic(hasher: Templates, features: Ints, positive: Mask, weight: Floats, cost: float) -> Linear:
    if positive.all() or not positive.any():
        raise BadData(TOO_LITTLE)
    learner = LogisticRegression(C=cost, fit_intercept=False, solver="liblinear", dual=True, tol=0.2, random_state=0)
    return stored(hasher, learner.fit(one_hot(features, hasher), positive, weight).coef_[0])


def ridge(hasher: Templates, examples: csr_array, target: Floats, weight: Floats, penalty: float) -> Linear:
    if not target.any():
        raise BadData(TOO_LITTLE)
    learner = Ridge(alpha=penalty, fit_intercept=False, solver="lsqr")
    return stored(hasher, learner.fit(examples, target, weight).coef_)


def boosted_trees(
    columns: dict[str, Column],
    target: Floats,
    weight: Floats,
    trees: int = 150,
    depth: int = 5,
    pace: float = 0.06,
    chances: bool = False,
) -> Forest:
    """With `chances`, the target is from 0 to 1, and the trees give its log odds."""
    examples = matrix(list(columns), columns.__getitem__)
    if chances:  # A chance is an example of each class, weighed by how likely that is.
        weight = np.append(weight * target, weight * (1 - target))
        rows = np.flatnonzero(weight)
        examples, target, weight = examples[rows % len(target)], (rows < len(target)) * 1.0, weight[rows]
    learner = (HistGradientBoostingClassifier if chances else HistGradientBoostingRegressor)(
        max_iter=trees,
        max_depth=depth,
        learning_rate=pace,
        min_samples_leaf=40,
        max_features=0.4,
        l2_regularization=10,
        early_stopping=False,
        random_state=0,
    ).fit(examples, target, weight)
    # scikit-learn has no public view of these trees; a test checks that ours predict the same.
    feature, threshold, leaves = zip(*(complete(tree.nodes, depth) for [tree] in learner._predictors), strict=True)
    values = np.array(leaves) + learner._baseline_prediction.item() / trees
    return Forest(
        np.array(list(columns)),
        np.array(feature),
        np.array(threshold),
        np.rint(values * 1e6).astype(np.int32),
    )


def complete(nodes: Column, depth: int) -> tuple[Ints, Floats, Floats]:
    """A tree in heap order. An early leaf is carried down to the last level."""
    place = np.zeros(2 << depth, np.int64)
    for parent in range(1, 1 << depth):
        node = nodes[place[parent]]
        place[2 * parent : 2 * parent + 2] = place[parent] if node["is_leaf"] else (node["left"], node["right"])
    inner, leaves = nodes[place[: 1 << depth]], nodes[place[1 << depth :]]
    threshold = inner["num_threshold"].astype(np.float32)
    rounded_down = np.where(threshold > inner["num_threshold"], np.nextafter(threshold, -np.inf), threshold)
    return inner["feature_idx"].astype(np.int64), rounded_down, leaves["value"]


def cross_fit(examples: csr_array, document: Ints, fit: Callable[[Mask], Linear]) -> tuple[Linear, Floats]:
    """A model of all rows, and each row's score by one that never saw its document, as the trees meet it in use."""
    fold = np.unique(document, return_inverse=True)[1] % FOLDS
    scores = np.zeros(len(fold))
    for held_out in (fold == k for k in range(FOLDS)):
        model = fit(~held_out)
        scores[held_out] = examples[held_out] @ (model.weights * model.unit)
    return fit(np.ones(len(fold), bool)), scores
