"""Text in; sentences, morphemes, bunsetsu and dependencies out."""

from collections.abc import Sequence

from salsum.document.batch import Batch, Sentences, Text
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.document import Document
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.models.linear import Linear
from salsum.parse.chunker import chunk
from salsum.parse.dependencies import review_of, with_dependencies
from salsum.parse.dictionary import WordList, folded, with_dictionary
from salsum.parse.gold import annotation, parse_as_annotated, zero_pronouns
from salsum.parse.morphemes import tokenize
from salsum.parse.sentences import split_sentences
from salsum.parse.slices import in_slices
from salsum.parse.texts import Texts

__all__ = [
    "Texts",
    "WordList",
    "annotation",
    "folded",
    "parse",
    "parse_as_annotated",
    "with_dictionary",
    "zero_pronouns",
]


def parse(documents: Sequence[Document], split: str = "auto", models: Models = DEFAULT_MODELS) -> Batch:
    model, text = models["parser"], Text.of(documents)
    chunker, attacher, review = model.part("chunker", Linear), model.part("attacher", Linear), review_of(model)
    sentences = split_sentences(documents, text, split, models)

    def analyse(some: Sentences) -> Bunsetsu:
        return with_dependencies(chunk(tokenize(text, some, documents), chunker), attacher, review)

    return Batch.of(documents, text, sentences, in_slices(text, sentences, analyse))
