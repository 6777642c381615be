"""JSON arrays into columns, without a Python object for each item.

This reads only what salsum itself writes. Anything else gives None, for msgspec to read or to find fault with.
"""

import re
from collections.abc import Sequence

import numpy as np
from msgspec import DecodeError, Raw, json

from salsum.columns.groups import Groups, Ints, ints, ranges

MOST_DIGITS = 10
LONGEST_COMPARED = 16  # In bytes.
SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)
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
    """Each item's place in a shorter list of strings, the items of each array, and that list."""
    written, spans = b"".join([*arrays, bytes(LONGEST_COMPARED)]), Groups.of_sizes(ints(map(len, arrays)))
    codes = np.frombuffer(written, np.uint8)
    (quotes,) = (np.frombuffer(re.sub(rb"\\.", b"__", written), np.uint8) == ord('"')).nonzero()
    start, size = quotes[::2], quotes[1::2] + 1 - quotes[::2]
    by_array = spans.keeping(start)
    # In valid JSON, this leaves room for nothing but the commas and the brackets.
    punctuation = np.maximum(by_array.sizes, 1).sum() + len(arrays)
    if size.sum() + punctuation != spans.offsets[-1] or (codes.take(spans.first) != ord("[")).any():
        return None
    earlier = same_spelling(written, start + 1, size - 2)
    (new,) = (earlier == np.arange(len(start))).nonzero()
    listed, place = codes.take(ranges(start[new], size[new] + 1)), np.empty(len(start), np.int64)
    listed[(size[new] + 1).cumsum() - 1], place[new] = ord(","), np.arange(len(new))
    try:
        return place.take(earlier), by_array, STRINGS.decode(b"[%b]" % listed[:-1].tobytes())
    except (DecodeError, UnicodeDecodeError):
        return None


def same_spelling(written: bytes, start: Ints, size: Ints) -> Ints:
    """For most spans, the first that has the same bytes. A long one, or one whose hash is taken, stands for itself."""
    words = np.ndarray(len(written) - 7, "<u8", written, strides=(1,))  # The eight bytes from each offset.
    first, second = (words[start + at] << (64 - 8 * (size - at).clip(0, 8)).astype(np.uint64) for at in (0, 8))
    bits, rows = min(len(start).bit_length() + 1, 20), np.arange(len(start))
    slots = ((first * SCRAMBLE + (first >> 32) + (second >> 7)) * SCRAMBLE >> 64 - bits).view(np.int64)
    table = np.full(1 << bits, len(start))
    np.minimum.at(table, slots, rows)
    earlier = table.take(slots)
    same = (first == first.take(earlier)) & (second == second.take(earlier)) & (size == size.take(earlier))
    return np.where(same & (size <= LONGEST_COMPARED), earlier, rows)
