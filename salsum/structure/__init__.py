"""How a document is built: its topics, its questions with their answers, and the parts that `--per` names."""

from salsum.structure.exchanges import Exchanges, exchanges
from salsum.structure.parts import Parts
from salsum.structure.topics import reach, section_headings, topic_breaks, topic_numbers

__all__ = ["Exchanges", "Parts", "exchanges", "reach", "section_headings", "topic_breaks", "topic_numbers"]
