"""What the default scorer knows about each word and each sentence."""

from functools import cached_property
from unicodedata import normalize

import numpy as np

from salsum.document.batch import Batch
from salsum.document.groups import Column, Floats, Groups, Ints, Mask, at
from salsum.models.files import Models
from salsum.score.acts import addressed, doing, speech_acts
from salsum.score.baselines import Similarity
from salsum.score.equations import dynamic, idf_table

UNKNOWN = -1
LENGTH_ALLOWANCE = 20  # Added to a length before dividing by it, or the shortest sentences would always win.
DATES = ("日", "午前", "午後", "現地", "utc")


def level(values: Column, steps: int = 2) -> Ints:
    """Counts on a coarse logarithmic scale, for a linear model to tell apart."""
    return (np.log2(values + 1.0, dtype=np.float64) * steps).astype(np.int64)


class Evidence:
    """Position counts only where `placed`: in a text that addresses someone, it says nothing."""

    def __init__(self, batch: Batch, models: Models, placed: Mask | None = None) -> None:
        self.batch, self.documents = batch, batch.sentences.by_document
        self.acts = speech_acts(batch)
        self.placed = ~addressed(batch, self.acts) if placed is None else placed
        self.idf = idf_table(models).idf(batch.words)
        self.salience = batch.words.max(dynamic(batch, models))
        self.phrase = batch.bunsetsu.parts.owner[batch.words.mentions]
        # A title line does not make the first sentence the second.
        self.position = np.maximum(self.documents.running(~batch.sentences.heading) - 1, 0)

    @cached_property
    def in_title(self) -> Ints:
        """For each word, whether the title has it, or UNKNOWN. An opening heading serves as a title."""
        batch, found = self.batch, np.full(len(self.batch.words), UNKNOWN)
        headed = at(batch.sentences.heading, np.where(self.documents.sizes > 0, self.documents.first, -1))
        lemmas, words = batch.tokens.vocabulary.lemmas, batch.words.by_document
        for i, document in enumerate(batch.documents):
            if title := document.title or (headed[i] and batch.lines[self.documents.first[i]]):
                title, own = normalize("NFKC", title).lower(), slice(words.first[i], words.last[i] + 1)
                found[own] = [lemmas[lemma] in title for lemma in batch.words.lemma[own].tolist()]
        return found

    @cached_property
    def reports(self) -> Ints:
        """How much each document opens as news does: with a date, a source and the past tense."""
        tokens = self.batch.tokens
        signs = (tokens.among(DATES), tokens.among(("よる", "発表")), tokens.among(("た",)))
        opening = sum(tokens.by_sentence.any(sign) << i for i, sign in enumerate(reversed(signs)))
        return np.where(self.placed, self.documents.max(opening * (self.position == 0)), UNKNOWN)

    def word_columns(self) -> dict[str, Column]:
        batch, words, bunsetsu = self.batch, self.batch.words, self.batch.bunsetsu
        documents, token = words.by_document, words.mentions[words.first]
        sentence, count = words.by_sentence.owner[words.first], self.documents.sizes
        placed, share = documents.spread(self.placed), self.position / self.documents.spread(count)
        return {
            "word": batch.tokens.key[token],
            "tag": batch.tokens.tag[token],
            "count": level(words.count),
            "share": (documents.relative(words.count) ** 0.5 * 8).astype(np.int64),
            "idf": (self.idf * 1.2).astype(np.int64),
            "tfidf": level(documents.rank(words.count * self.idf), 1),
            "salience": (documents.relative(self.salience) ** 0.5 * 8).astype(np.int64),
            "topic": level(words.sum(bunsetsu.topic[self.phrase]), 1),
            "main": level(words.sum(bunsetsu.depth[self.phrase] <= 1), 1),
            "aside": words.max(~batch.tokens.aside[words.mentions]) * 2 + words.max(bunsetsu.quoted[self.phrase]),
            "title": self.in_title,
            "reports": documents.spread(self.reports),
            "first": np.where(placed, level(self.position[sentence]), UNKNOWN),
            "last": np.where(placed, words.max(words.by_sentence.spread(share)) * 8, UNKNOWN).astype(np.int64),
        }

    def cue_columns(self) -> dict[str, Column]:
        """The words that say what a sentence is for: how it opens, what it is about and how it ends."""
        tokens, bunsetsu = self.batch.tokens, self.batch.bunsetsu
        sentences, root = bunsetsu.by_sentence, bunsetsu.by_sentence.last
        written = bunsetsu.parts.sum(tokens.key * ~tokens.tagged("記号", "名詞,数")).astype(np.int64)
        word, topic = tokens.key[bunsetsu.word], sentences.first_where(bunsetsu.marked("は"))
        return {
            "opener": tokens.key[tokens.by_sentence.first],
            "opening": written[sentences.first],
            "second": sentences.following(written)[sentences.first],
            "topic": at(written, topic),
            "topic_word": at(word, topic),
            "verb": word[root],
            "closing": written[root],
            "ending": tokens.key[bunsetsu.ending[root]],
            "object": sentences.previous(word)[root],
        }

    def sentence_columns(self, weight: Floats, cue: Floats) -> dict[str, Column]:
        """`weight` is each word's chance to be in a summary, and `cue` the worth of each sentence's wording."""
        content = self.content_columns(weight) | {"cue": cue}
        nearby = {
            f"{name} {side}": neighbour(content[name], UNKNOWN)
            for name in ("weight density", "cue")
            for side, neighbour in (("before", self.documents.previous), ("after", self.documents.following))
        }
        hidden = ~self.documents.spread(self.placed)
        places = {name: np.where(hidden, UNKNOWN, column) for name, column in self.place_columns(cue).items()}
        return content | nearby | places | self.form_columns()

    def content_columns(self, weight: Floats) -> dict[str, Column]:
        batch, words, relative = self.batch, self.batch.words, self.documents.relative
        once, length = 1 / words.count_in_sentence, batch.lengths + LENGTH_ALLOWANCE
        mentioned = {"weight": weight, "salience": self.salience * self.idf, "rarity": self.idf}
        sums = {name: words.by_sentence.sum(values[words.of_mention] * once) for name, values in mentioned.items()}
        repeated = words.by_sentence.sum(words.count[words.of_mention] > 1)
        titled = words.by_sentence.sum(self.in_title[words.of_mention] * once)
        return {
            "weight": relative(sums["weight"]),
            "weight density": relative(sums["weight"] / length),
            "weight rank": np.minimum(self.documents.rank(sums["weight"] / length), 30),
            "best word": relative(words.by_sentence.max(weight[words.of_mention])),
            "salience": relative(sums["salience"] / length),
            "rarity": sums["rarity"] / length,
            "centrality": relative(Similarity(batch, self.idf).times(np.ones(len(length)))),
            "repeated": repeated / np.maximum(words.by_sentence.sizes, 1),
            "title": np.where(titled < 0, UNKNOWN, relative(np.maximum(titled, 0) / length)),
        }

    def place_columns(self, cue: Floats) -> dict[str, Column]:
        documents, paragraph, words = self.documents, self.batch.sentences.paragraph, self.batch.words
        paragraphs = Groups.of_starts(paragraph != documents.previous(paragraph, UNKNOWN))
        new = words.by_sentence.keeping(words.first)
        purpose = documents.spread(documents.best(cue)) - np.arange(len(cue))
        return {
            "position": np.minimum(self.position, 40),
            "share": self.position / documents.spread(documents.sizes),
            "from end": np.minimum(documents.remaining, 40),
            "in paragraph": paragraphs.position,
            "to paragraph end": paragraphs.remaining,
            "paragraph cue": paragraphs.spread(paragraphs.mean(cue)),
            "from best cue": np.clip(purpose, -12, 12) + 12,
            "introduces": documents.relative(new.sum(np.log(words.count)) / (self.batch.lengths + LENGTH_ALLOWANCE)),
            "reports": documents.spread(self.reports),
        }

    def form_columns(self) -> dict[str, Column]:
        tokens, bunsetsu = self.batch.tokens, self.batch.bunsetsu
        share, sentences = tokens.by_sentence, bunsetsu.by_sentence
        kinds = {
            "numbers": tokens.tagged("名詞,数"),
            "names": tokens.tagged("名詞,固有名詞"),
            "symbols": tokens.tagged("記号"),
            "quoted": tokens.quoted,
            "aside": tokens.aside,
            "content": tokens.content,
        }
        return {
            **{name: share.count(marked) / share.sizes for name, marked in kinds.items()},
            **{name: doing(self.acts, name) for name in ("decision", "conclusion")},
            "length": self.batch.lengths,
            "topic": sentences.any(bunsetsu.topic),
            "noun ending": bunsetsu.nominal[sentences.last],
            "connective": bunsetsu.connective[sentences.first] > 0,
        }
