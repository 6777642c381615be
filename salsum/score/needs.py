"""How likely a reader is to need each sentence of a text that addresses someone: minutes, a speech, a complaint.

One logistic model knows the sentences that a summary needs, and another those that are empty rhetoric. Both read
what a sentence does and how it is worded. No feature looks past its neighbours, so what was
learned from short passages holds in a whole meeting.
"""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats
from salsum.japanese.acts import ACT_BITS, doing, hints
from salsum.japanese.demonstratives import leans, pointing_back
from salsum.japanese.discourse import announcements, ending, exhortations, past, questions, transitions
from salsum.japanese.subjects import subjectless
from salsum.models.files import Model
from salsum.models.linear import Linear, Weighted, chance
from salsum.score.evidence import Evidence
from salsum.score.features import Table
from salsum.structure import exchanges

# The scales are logarithmic, and are centred on these usual values so that the learner's penalty treats them alike.
USUAL_LENGTH, VERY_LONG, USUAL_NOUNS, USUAL_RARITY = 55, 120, 7, 35


def need(evidence: Evidence, model: Model) -> Floats:
    phrases, sentences = phrase_columns(evidence), sentence_columns(evidence)

    def chance_of(kind: str) -> Floats:
        wording = model.part(f"{kind} wording", Linear).predict(phrases.__getitem__)
        log_odds = evidence.batch.bunsetsu.by_sentence.sum(wording * evidence.wording_share)
        return chance(log_odds + model.part(f"{kind} form", Weighted).predict(sentences.__getitem__))

    return chance_of("needed") * (1 - chance_of("empty")) if "empty form" in model.parts else chance_of("needed")


def phrase_columns(evidence: Evidence) -> Table:
    """A row for each bunsetsu."""
    return evidence.wording | {"end": np.minimum(evidence.batch.bunsetsu.by_sentence.remaining, 3)}


def sentence_columns(evidence: Evidence) -> Table:
    return (
        {"bias": np.ones(len(evidence.acts))}
        | act_columns(evidence)
        | substance_columns(evidence)
        | context_columns(evidence)
    )


def act_columns(evidence: Evidence) -> Table:
    batch = evidence.batch
    return {
        **{name: doing(evidence.acts, name) for name in ACT_BITS},
        **hints(batch),
        "asks politely": questions(batch) & doing(evidence.acts, "polite"),
        "awaits answer": exchanges(batch).asked != NOWHERE,
        "rallies": exhortations(batch),
        "asks formally": questions(batch) & ending(batch, "asking"),
        "tells": ending(batch, "telling"),
        "announces": announcements(batch),
        "settles": ending(batch, "settling"),
        "past": past(batch),
    }


def substance_columns(evidence: Evidence) -> Table:
    batch, words = evidence.batch, evidence.batch.words
    nouns = batch.tokens.noun[words.mentions]
    rarity = words.by_sentence.sum(evidence.idf[words.of_mention] / words.count_in_sentence * nouns)
    length = np.maximum(batch.lengths - (batch.sentences.body - batch.sentences.start), 0) + 5
    return {
        **{name: evidence.form[name] for name in ("numbers", "names", "quoted", "content", "topic", "noun ending")},
        "length": np.log(length / USUAL_LENGTH),
        "very long": np.maximum(np.log(length / VERY_LONG), 0),
        "nouns": np.log((words.by_sentence.count(nouns) + 1) / USUAL_NOUNS),
        "rarity": np.log((rarity + 5) / USUAL_RARITY),
    }


def context_columns(evidence: Evidence) -> Table:
    batch, documents = evidence.batch, evidence.documents
    paragraphs, answers = batch.sentences.by_paragraph, exchanges(batch).answers
    return {
        "connective": evidence.form["connective"],
        "transition": transitions(batch),
        "leans": leans(batch, batch.sentences.start),
        "points back": batch.tokens.by_sentence.any(pointing_back(batch.tokens)),
        "subjectless": subjectless(batch.bunsetsu),
        "opens paragraph": paragraphs.position == 0,
        "ends paragraph": paragraphs.remaining == 0,
        "answers": answers,
        "opens answer": answers & ~documents.previous(answers, False),
        "after announcement": documents.previous(announcements(batch), False),
        "before question": documents.following(questions(batch), False),
        "after question": documents.previous(questions(batch), False),
    }
