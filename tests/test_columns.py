"""Each quick way with columns gives what the plain way does."""

from functools import reduce
from operator import or_

import numpy as np
import pytest

from salsum.columns.groups import NOWHERE, Groups
from salsum.columns.keys import earliest_alike, first_of_kind, number_alike
from salsum.columns.memory import OFTEN, narrowest
from salsum.models.files import SHIPPED, mapped, read_checked


@pytest.mark.parametrize("long", [0, 10**6])
@pytest.mark.parametrize("count, largest", [(0, 1), (3, 0), (9, 3), (500, 3), (500, 60)])
def test_groups_reduce_as_lists_do(monkeypatch, count, largest, long):
    monkeypatch.setattr("salsum.columns.memory.LONG", long)
    draw = np.random.default_rng(0)
    groups = Groups.of_sizes(draw.integers(0, largest + 1, count))
    values = draw.integers(0, 9, groups.offsets[-1])
    marked, lists, rows = values > 6, groups.split(values), groups.split(np.arange(len(values)))
    assert groups.max(values, -5).tolist() == [max(own, default=-5) for own in lists]
    assert groups.union(values).tolist() == [reduce(or_, own, 0) for own in lists]
    assert groups.count(marked).tolist() == [sum(value > 6 for value in own) for own in lists]
    assert groups.any(marked).tolist() == [any(value > 6 for value in own) for own in lists]
    assert groups.total(values, marked).tolist() == [sum(value for value in own if value > 6) for own in lists]
    assert groups.first_where(marked).tolist() == [next(filter(marked.item, own), NOWHERE) for own in rows]
    assert groups.opens.nonzero()[0].tolist() == [own[0] for own in rows if own]
    assert groups.closes.nonzero()[0].tolist() == [own[-1] for own in rows if own]


@pytest.mark.parametrize("scale", [1, 2**59, -1])
def test_equal_keys_are_found_whatever_their_size(scale):
    keys = np.array([7, 3, 7, 0, 3, 7] * 3) * scale
    assert earliest_alike(keys).tolist() == [0, 1, 0, 3, 1, 0] * 3
    assert number_alike(keys).tolist() == [0, 1, 0, 2, 1, 0] * 3
    assert first_of_kind(keys).nonzero()[0].tolist() == [0, 1, 3]


def test_a_long_column_is_kept_only_for_a_loop(monkeypatch):
    monkeypatch.setattr("salsum.columns.memory.LONG", 2)
    groups = Groups.of_sizes(np.array([2, 3]))
    assert groups.owner is not groups.owner
    assert len({id(column) for column in [groups.owner for _ in range(10 * OFTEN)]}) <= OFTEN


@pytest.mark.parametrize("extreme", [127, 128, -128, -129, 32767, 32768, -32769, 2**40 + 5])
def test_narrowing_keeps_what_a_model_reads(monkeypatch, extreme):
    monkeypatch.setattr("salsum.columns.memory.LONG", 0)
    column = np.array([0, extreme])
    assert narrowest(column).astype(np.uint32).tolist() == column.astype(np.uint32).tolist()


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.npz")), ids=lambda path: path.stem)
def test_a_shipped_model_is_mapped_as_numpy_would_read_it(path):
    quick, checked = mapped(path), read_checked(path)
    assert quick.keys() == checked.keys()
    for name, array in checked.items():
        np.testing.assert_array_equal(quick[name], array, strict=True)
