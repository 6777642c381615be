"""How a document is built: its topics, its questions with their answers, and the parts that `--per` names."""

from salsum.structure.exchanges import Exchanges, exchanges
from salsum.structure.parts import Parts
from salsum.structure.regrouping import narrowed, where_needed
from salsum.structure.topics import reach, section_headings, topic_breaks, topic_numbers

__all__ = [
    "Exchanges",
    "Parts",
    "exchanges",
    "narrowed",
    "reach",
    "section_headings",
    "topic_breaks",
    "topic_numbers",
    "where_needed",
]
