"""JSON arrays into columns, without a Python object for each item.

This reads only what salsum itself writes. Anything else gives None, for msgspec to read or to find fault with.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from msgspec import DecodeError, Raw, json

from salsum.columns.groups import Groups, Ints, ints
from salsum.columns.keys import numbering

MOST_DIGITS = 10
STRINGS = json.Decoder(list[str])


def whole_numbers(arrays: Sequence[Raw]) -> tuple[Ints, Groups] | None:
    """The items of all the arrays, and those of each. Every array is valid JSON."""
    written = b"".join(arrays)
    if written.translate(None, b"0123456789,- ") != b"[]" * len(arrays):
        return None
    codes = np.frombuffer(written, np.uint8)
    digits = codes - ord("0")
    is_digit = digits < 10
    (place,) = (is_digit[:-1] & ~is_digit[1:]).nonzero()
    by_array = Groups.of_sizes(ints(map(len, arrays))).keeping(place)
    numbers = digits.take(place).astype(np.int64)
    for power in range(1, MOST_DIGITS + 1):  # From the last digit leftwards. A finished number stays on its first.
        digit = digits.take(place - 1)
        if not (longer := digit < 10).any():
            if b"-" in written:
                numbers[codes.take(place - 1) == ord("-")] *= -1
            return numbers, by_array
        numbers += digit * longer * np.int64(10**power)
        place -= longer
    return None


def strings(arrays: Sequence[Raw]) -> tuple[Ints, Groups, list[str]] | None:
    """Each item's number among the distinct spellings, the items of each array, and what the spellings stand for."""
    written = list(map(bytes, arrays))
    if not all(array == b"[]" or (array.startswith(b'["') and array.endswith(b'"]')) for array in written):
        return None
    spellings, sizes = numbering(), list[int]()

    def items(array: bytes) -> Iterable[bytes]:
        own = [] if array == b"[]" else array[2:-2].split(b'","')
        sizes.append(len(own))
        return own

    numbers = ints(map(spellings.__getitem__, chain.from_iterable(map(items, written))))
    try:  # No string holds a line break, so a cut in the wrong place gives an error or too many strings.
        distinct = STRINGS.decode(b'["%b"]' % b'",\n"'.join(spellings))
    except (DecodeError, UnicodeDecodeError):
        return None
    return (numbers, Groups.of_sizes(ints(sizes)), distinct) if len(distinct) == len(spellings) else None
