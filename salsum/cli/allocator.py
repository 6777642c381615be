"""Suits the C library's allocator to a batch. It is a setting of the whole process, so only the commands touch it."""

import sys
from contextlib import suppress

from salsum.record.entry import Entry

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # From malloc.h.
MEGABYTE = 1 << 20
VERY_LONG = 8 * MEGABYTE  # The bytes of about 3 million characters.


def allocate_for(entries: list[Entry]) -> None:
    """glibc would hand freed columns back to the system, and the next ones would pay to get the memory again.

    Those of a very long text do go back, or they would leave holes that nothing else fits.
    """
    if sys.platform == "linux":
        very_long = any(len(entry.record.get("text", b"")) > VERY_LONG for entry in entries)
        with suppress(ImportError, AttributeError):  # Python may lack ctypes, and another C library these settings.
            from ctypes import CDLL

            mallopt = CDLL(None).mallopt
            mallopt(M_TRIM_THRESHOLD, (16 if very_long else 64) * MEGABYTE)
            mallopt(M_MMAP_THRESHOLD, (2 if very_long else 32) * MEGABYTE)
