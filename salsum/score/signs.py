"""What the reader's models see of a sentence: what it does, its form, its place, and what it leans on."""

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask, at
from salsum.columns.memory import narrowest
from salsum.columns.trees import Tree
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.acts import ACT_BITS, addressed, doing, hints, long, share, speech_acts, spoken
from salsum.japanese.demonstratives import ANAPHORS, DEMONSTRATIVES, leans, pointing_back
from salsum.japanese.discourse import (
    ENDINGS,
    MEMBER,
    announcements,
    chaired,
    ending,
    past,
    question_marks,
    questions,
    spoken_by,
    transitions,
)
from salsum.japanese.leaning import (
    PRONOUNS,
    after_link,
    cut_off,
    needs_the_room,
    points_at_unsaid,
    points_outside,
    refers_elsewhere,
)
from salsum.japanese.subjects import subjectless, topics
from salsum.japanese.utterances import fragments
from salsum.models.classes import word_classes
from salsum.models.files import DEFAULT_MODELS
from salsum.models.idf import idf_table
from salsum.score.evidence import UNKNOWN, token_shares
from salsum.score.features import LENGTH_ALLOWANCE, Table
from salsum.structure import exchanges

KEY_NOUNS = 5  # How many of a document's nouns count as what it is about.
FAR = 30  # Places further than this from either end of a text are all alike.


@once_a_parse
def read_tokens(batch: Batch) -> Mask:
    """The tokens after the speaker's name, and after a connective that a summary can drop."""
    tokens = batch.tokens
    return tokens.start >= tokens.by_sentence.spread(np.maximum(after_link(batch), batch.sentences.body))


def links(batch: Batch) -> Ints:
    """A number for the connective that each sentence opens with, or 0."""
    tokens = batch.tokens
    linking = ~(read_tokens(batch) | tokens.label | tokens.tagged("記号"))
    return tokens.by_sentence.total(tokens.key, linking)


@once_a_parse
def phrase_signs(batch: Batch) -> Table:
    """A row for each bunsetsu. `share` is what each counts for in its sentence."""
    tokens, bunsetsu, sentences, read = batch.tokens, batch.bunsetsu, batch.bunsetsu.by_sentence, read_tokens(batch)
    written, is_read = read & ~tokens.tagged("記号", "名詞,数"), read[bunsetsu.parts.last]
    columns = {
        "text": sentences.spread(batch.sentences.by_document.spread(addressed(batch)) * (1 + long(batch))),
        "link": sentences.spread(links(batch)),
        "written": bunsetsu.parts.total(tokens.key, written),
        "function": bunsetsu.parts.total(tokens.key, written & ~tokens.content),
        "word": tokens.key[bunsetsu.word],
        "class": word_classes(bunsetsu),
        "first": at(tokens.key, bunsetsu.parts.first_where(read)),
        "tag": tokens.tag[bunsetsu.word],
        "marker": bunsetsu.marker,
        "modified": Tree(bunsetsu.head).governs(is_read),
        "place": np.minimum(sentences.running(is_read), 3),
        "end": np.minimum(sentences.remaining, 3),
    }
    share = is_read * sentences.spread((sentences.sizes + 2) ** -0.5)
    return {name: narrowest(column) for name, column in columns.items()} | {"share": share}


@once_a_parse
def sentence_signs(batch: Batch) -> Table:
    return act_signs(batch) | form_signs(batch) | place_signs(batch) | leaning_signs(batch) | noun_signs(batch)


def act_signs(batch: Batch) -> Table:
    acts, documents = speech_acts(batch), batch.sentences.by_document
    return {
        **{name: doing(acts, name) for name in ACT_BITS},
        **{name: ending(batch, name) for name in ENDINGS.bit},
        **hints(batch),
        "asks": questions(batch),
        "question mark": question_marks(batch),
        "announces": announcements(batch),
        "transition": transitions(batch),
        "past": past(batch),
        "spoken": spoken(batch),
        "by the chair": chaired(batch),
        "by a member": spoken_by(batch, MEMBER),
        "in a talk": documents.spread(addressed(batch)),
        **{f"{name} in all": documents.spread(share(batch, doing(acts, name))) for name in ACT_BITS},
        "grievances so far": np.minimum(documents.running(doing(acts, "grievance")), FAR),
        "grievances to come": np.minimum(documents.to_come(doing(acts, "grievance")), FAR),
        "demands to come": np.minimum(documents.to_come(doing(acts, "demand")), FAR),
    }


def form_signs(batch: Batch) -> Table:
    tokens, bunsetsu, sentences = batch.tokens, batch.bunsetsu, batch.tokens.by_sentence
    documents, body = batch.sentences.by_document, ~fragments(batch)
    length = batch.lengths - np.minimum(batch.sentences.body - batch.sentences.start, batch.lengths)
    usual = documents.sum(length * body) / np.maximum(documents.count(body), 1)
    return {
        **token_shares(batch),
        "length": length,
        "relative length": length / documents.spread(usual + 1),
        "predicates": bunsetsu.by_sentence.count(bunsetsu.predicate),
        "noun ending": bunsetsu.nominal[bunsetsu.by_sentence.last],
        "stopped": tokens.tagged("記号,句点")[sentences.last],
        "fragment": ~body,
    }


def place_signs(batch: Batch) -> Table:
    sentences, documents, talk = batch.sentences, batch.sentences.by_document, exchanges(batch)
    body = sentences.content & ~sentences.heading
    position, size = documents.running(body), documents.spread(np.maximum(documents.count(body), 1))
    turns = Groups.of_starts((sentences.body > sentences.start) | documents.opens)
    return {
        "size": size,
        "position": np.minimum(position, FAR),
        "share": position / size,
        "from end": np.minimum(size - position, FAR),
        "in paragraph": sentences.by_paragraph.position,
        "to paragraph end": sentences.by_paragraph.remaining,
        "in turn": np.where(spoken(batch), turns.position, UNKNOWN),
        "to turn end": np.where(spoken(batch), turns.remaining, UNKNOWN),
        "awaits answer": talk.asked != NOWHERE,
        "answers": talk.answers,
        "after heading": documents.previous(sentences.heading, False),
        "after announcement": documents.previous(announcements(batch), False),
        "after question": documents.previous(questions(batch), False),
        "before question": documents.following(questions(batch), False),
    }


def leaning_signs(batch: Batch) -> Table:
    tokens, bunsetsu, start, read = batch.tokens, batch.bunsetsu, after_link(batch), read_tokens(batch)
    pointers = pointing_back(tokens, DEMONSTRATIVES) & ~tokens.quoted & read
    kinds = {"pronoun": PRONOUNS, "demonstrative": DEMONSTRATIVES, "anaphor": ANAPHORS}
    return {
        **{name: points_outside(batch, start, words) for name, words in kinds.items()},
        "link": start > batch.sentences.start,
        "leans": leans(batch, start),
        "pointers": tokens.by_sentence.count(pointers),
        "pointer's place": at(tokens.by_sentence.running(read), tokens.by_sentence.first_where(pointers), UNKNOWN),
        "points at the unsaid": points_at_unsaid(batch),
        "cut off": cut_off(batch),
        "elsewhere": refers_elsewhere(batch) | needs_the_room(batch),
        "subjectless": subjectless(bunsetsu),
        "topic": bunsetsu.by_sentence.any(topics(bunsetsu)),
    }


def noun_signs(batch: Batch) -> Table:
    """A key noun is a rare one that the text dwells on. A sentence `brings` those that it is first to say."""
    words, documents, sentences = batch.words, batch.sentences.by_document, batch.words.by_sentence
    word, idf = words.of_mention, idf_table(DEFAULT_MODELS).idf(words)
    noun = (batch.tokens.noun & ~batch.tokens.tagged("名詞,数", "名詞,接尾"))[words.mentions]
    noun &= words.first_in_sentence == np.arange(len(word))
    key = np.log(np.maximum(words.sum(noun), 1)) * idf
    age = ages(batch)
    new, named = noun & (age == 0), noun & batch.tokens.tagged("名詞,固有名詞")[words.mentions]
    rarity, keyness, brought = map(sentences.sum, (noun * idf[word], noun * key[word], new * key[word]))
    return {
        "nouns": sentences.count(noun),
        "rarity": rarity,
        "rarity density": rarity / (batch.lengths + LENGTH_ALLOWANCE),
        "new": sentences.sum(new * idf[word]) / (rarity + 1),
        "just brought": sentences.sum(noun * idf[word] * ((age == 1) | (age == 2))) / (rarity + 1),
        "new names": sentences.count(named & new),
        "known names": sentences.count(named & ~new),
        "keyness": documents.relative(keyness),
        "keyness density": documents.relative(keyness / (batch.lengths + LENGTH_ALLOWANCE)),
        "keyness rank": np.minimum(documents.rank(keyness), FAR),
        "key nouns": sentences.count(noun & (words.by_document.rank(key) < KEY_NOUNS)[word]),
        "brings": documents.relative(brought),
        "brings best": sentences.max(new * words.by_document.relative(key)[word]),
    }


def ages(batch: Batch) -> Ints:
    """For each mention, how many sentences earlier its word was first said."""
    words = batch.words
    return words.by_sentence.owner - words.by_sentence.owner[words.first][words.of_mention]
