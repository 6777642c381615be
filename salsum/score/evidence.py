"""What the default scorer knows about a batch before any of its models has run."""

from unicodedata import normalize

import numpy as np

from salsum.columns.groups import Column, Floats, Ints, Mask, at
from salsum.columns.memory import cached, narrowest
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.acts import addressed, doing, speech_acts
from salsum.japanese.connectives import connectives
from salsum.japanese.nouns import DATES
from salsum.japanese.subjects import topics
from salsum.models.files import Models
from salsum.models.idf import idf_table
from salsum.score.equations import dynamic

UNKNOWN = -1


class Evidence:
    """Position counts only in documents that are `placed`: in one that addresses someone, it says nothing."""

    def __init__(self, batch: Batch, models: Models, placed: Mask | None = None) -> None:
        self.batch, self.documents = batch, batch.sentences.by_document
        self.acts = speech_acts(batch)
        self.placed = ~addressed(batch) if placed is None else placed
        self.idf = idf_table(models).idf(batch.words)
        self.salience = batch.words.max(dynamic(batch, models))
        # Neither a title nor a byline makes the first sentence the second, and links do not put off the last.
        self.content, documents = batch.sentences.content, self.documents
        self.position = np.maximum(documents.running(self.content & ~batch.sentences.heading) - 1, 0)
        self.size = np.maximum(documents.count(self.content), 1)
        self.remaining = documents.spread(documents.count(self.content)) - documents.running(self.content)
        self.earliness = 1 / (1 + self.position / 3)

    @cached
    def in_title(self) -> Ints:
        """For each word, whether the title has it, or UNKNOWN. An opening heading serves as a title."""
        batch, found = self.batch, np.full(len(self.batch.words), UNKNOWN)
        opening = self.documents.first_where(self.content)
        headed = at(batch.sentences.heading, opening)
        start, end = batch.sentences.start, batch.sentences.end
        lemmas, words = batch.tokens.vocabulary.lemmas, batch.words.by_document
        for i, document in enumerate(batch.documents):
            if title := document.title or (headed[i] and batch.text.line(start[opening[i]], end[opening[i]])):
                title, own = normalize("NFKC", title[:200]).lower(), slice(words.first[i], words.last[i] + 1)
                found[own] = [lemmas[lemma] in title for lemma in batch.words.lemma[own].tolist()]
        return found

    @cached
    def reports(self) -> Ints:
        """How much each document opens as news does: with a date, a source and the past tense. Never its length."""
        tokens = self.batch.tokens
        signs = tokens.look_up(dict.fromkeys(DATES, 4) | {"よる": 2, "発表": 2, "た": 1})
        opening = self.documents.max(tokens.by_sentence.union(signs) * ((self.position == 0) & self.content))
        return np.where(self.placed, opening, UNKNOWN)

    @cached
    def names(self) -> Floats:
        """The share of each document's words that are proper nouns: is it about people and places, or ideas?"""
        sentences = self.batch.tokens.by_sentence
        names = self.documents.sum(sentences.count(self.batch.tokens.tagged("名詞,固有名詞")) * self.content)
        return names / np.maximum(self.documents.sum(sentences.sizes * self.content), 1)

    @property
    def wording(self) -> dict[str, Column]:
        """A row for each bunsetsu. Added up over a sentence, they tell what it is for: 本稿では…提案する."""
        tokens, bunsetsu = self.batch.tokens, self.batch.bunsetsu
        word = tokens.key[bunsetsu.word]
        return {
            "written": narrowest(bunsetsu.parts.total(tokens.key, ~tokens.tagged("記号", "名詞,数"))),
            "word": word,
            "head": at(word, bunsetsu.head),
            "first": tokens.key[bunsetsu.parts.first],
            "ending": tokens.key[bunsetsu.ending],
            "tag": tokens.tag[bunsetsu.word],
            "marker": bunsetsu.marker,
            "depth": np.minimum(bunsetsu.depth, 2),
            "opens": bunsetsu.by_sentence.opens,
        }

    @property
    def wording_share(self) -> Floats:
        """What each bunsetsu's wording counts for in its sentence."""
        sentences = self.batch.bunsetsu.by_sentence
        return sentences.spread(self.content / np.sqrt(sentences.sizes + 2))

    def cue(self, wording: Floats) -> Floats:
        """The worth of each sentence's wording, from that of its bunsetsu. What is not content comes last."""
        return np.where(self.content, self.batch.bunsetsu.by_sentence.sum(wording * self.wording_share), UNKNOWN)

    def around(self, values: Column) -> tuple[Column, Column]:
        """The values of the content sentences before and after each sentence."""
        rows = np.flatnonzero(self.content)
        documents, (before, after) = self.documents.keeping(rows), np.full((2, len(values)), float(UNKNOWN))
        before[rows], after[rows] = (
            documents.previous(values[rows], UNKNOWN),
            documents.following(values[rows], UNKNOWN),
        )
        return before, after

    def promise(self, cue: Floats) -> Floats:
        """1 for the sentence with the most telling wording, and falling off quickly."""
        return np.exp(8 * (cue - self.documents.spread(self.documents.max(cue))))

    @cached
    def form(self) -> dict[str, Column]:
        """What each sentence is made of."""
        bunsetsu, sentences = self.batch.bunsetsu, self.batch.bunsetsu.by_sentence
        return {
            **token_shares(self.batch),
            **{name: doing(self.acts, name) for name in ("decision", "conclusion")},
            "names in all": self.documents.spread(self.names),
            "length": self.batch.lengths,
            "topic": sentences.any(topics(bunsetsu)),
            "noun ending": bunsetsu.nominal[sentences.last],
            "connective": connectives(bunsetsu)[sentences.first] > 0,
        }


@once_a_parse
def token_shares(batch: Batch) -> dict[str, Floats]:
    """The share of each sentence's tokens that are of each kind."""
    tokens = batch.tokens
    kinds = {
        "numbers": tokens.tagged("名詞,数"),
        "names": tokens.tagged("名詞,固有名詞"),
        "symbols": tokens.tagged("記号"),
        "quoted": tokens.quoted,
        "aside": tokens.aside,
        "content": tokens.content,
    }
    return {name: tokens.by_sentence.count(marked) / tokens.by_sentence.sizes for name, marked in kinds.items()}
