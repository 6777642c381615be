"""Summaries of Japanese text, in its own words.

>>> salsum.summarize(text, rate=0.1)

The steps that the commands run are in `salsum.steps`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"
__all__ = ["BadData", "BadUsage", "Document", "compress", "digest", "keywords", "summarize"]

if TYPE_CHECKING:
    from salsum.api import BadData, BadUsage, Document, compress, digest, keywords, summarize
else:

    def __getattr__(name: str) -> Any:
        """Import late: a command must set its process up before numpy loads."""
        if name not in __all__:
            raise AttributeError(f"module 'salsum' has no attribute {name!r}")
        return getattr(import_module("salsum.api"), name)
