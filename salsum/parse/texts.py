"""Loose texts, such as summaries, references and queries, which need words but no parse."""

from salsum.columns.groups import Groups
from salsum.columns.memory import cached
from salsum.document.batch import Text
from salsum.document.document import Document
from salsum.document.tokens import Tokens
from salsum.parse.morphemes import tokenize
from salsum.parse.sentences import split_sentences


class Texts:
    """Analysed together and no further than is asked."""

    def __init__(self, texts: list[str], split: str = "auto", listed_words: tuple[str, ...] = ()) -> None:
        self.documents = [Document(text, listed_words=listed_words) for text in texts]
        self.text = Text.of(self.documents)
        self.sentences = split_sentences(self.documents, self.text, split)

    @cached
    def tokens(self) -> Tokens:
        return tokenize(self.text, self.sentences, self.documents)

    @property
    def tokens_by_text(self) -> Groups:
        return self.tokens.by_sentence.within(self.sentences.by_document)
