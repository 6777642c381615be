import numpy as np

from salsum.columns.groups import Groups
from salsum.models.linear import Templates
from salsum.train.networks import train_network


def test_a_network_learns_a_combination_that_no_single_feature_shows():
    """Of two rivals, the right one is the one whose two columns agree."""
    draw, count = np.random.default_rng(0), 20_000
    first = draw.integers(2, size=count)
    right = np.stack([first, 1 - first], axis=1).ravel() == 1
    a = draw.integers(2, size=2 * count)
    columns = {"a": a, "b": np.where(right, a, 1 - a)}
    hasher, rivals = Templates.of("a, b", 8), Groups.of_sizes(np.full(count, 2))
    network = train_network(hasher, hasher.features(columns.__getitem__), rivals, right, 1.0)
    assert right[rivals.best(network.predict(columns.__getitem__))].all()
