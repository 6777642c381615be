"""The quick readers of JSON arrays give what a JSON parser gives, or else decline."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw

from salsum.record.arrays import strings, whole_numbers

repeatable = settings(max_examples=200, deadline=None, derandomize=True)
words = st.lists(st.sampled_from([*'",\\[] \n猫a', '","', "猫猫", "12345678"]), max_size=4).map("".join)


def written(arrays, comma=",", escaped=False):
    return [Raw(json.dumps(array, ensure_ascii=escaped, separators=(comma, ":")).encode()) for array in arrays]


@repeatable
@given(st.lists(st.lists(st.integers(-(2**31), 2**31) | st.integers(-1, 12)), min_size=1), st.sampled_from([",", ", "]))
def test_whole_numbers_are_read(arrays, comma):
    numbers, by_array = whole_numbers(written(arrays, comma))
    assert by_array.split(numbers) == arrays


@pytest.mark.parametrize("other", [[1.0], [1e30], ["1"], [[1]], [True], [None], 1, None, {}, [10**10], [2**64 + 1]])
def test_anything_but_whole_numbers_is_declined(other):
    assert whole_numbers(written([[1], other])) is None


@repeatable
@given(st.lists(st.lists(words, max_size=4), min_size=1, max_size=3), st.sampled_from([",", ", "]), st.booleans())
def test_strings_are_never_misread(arrays, comma, escaped):
    found = strings(written(arrays, comma, escaped))
    assert found or comma != ","
    if found:
        numbers, by_array, distinct = found
        assert by_array.split([distinct[number] for number in numbers]) == arrays


def test_the_lemmas_of_punctuation_take_the_quick_way():
    assert strings(written([["猫", ",", '"', ",", "\\"], [], [","]]))[0].tolist() == [0, 1, 2, 1, 3, 1]


@pytest.mark.parametrize("other", [["a", 1, "b"], ["a", ["b", "c"], "d"], ["a", None], "a", None, "abc", {"a": "b"}])
def test_anything_but_strings_is_declined(other):
    assert strings(written([["a"], other])) is None
