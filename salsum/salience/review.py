"""What the treebanks cannot teach about antecedents.

The treebanks' texts are three sentences long, and their first topic is nearly always the subject. A real text has
many passing topics, and what tells those from a lasting one was learned from judgements of real texts.
"""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints, Mask, at
from salsum.document.batch import Batch
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.entities import agents
from salsum.japanese.predicates import STATES
from salsum.japanese.subjects import in_stance, subjectless, subjects, topics
from salsum.salience.options import Options

# An antecedent is out of reach after more sentences with another subject, or more sentences in all, than these.
MOST_OTHER_SUBJECTS, FARTHEST = 1, 12
SHORT_TEXT = 4  # In sentences.


def in_reach(options: Options, stated: Mask) -> Mask:
    """Whether each phrase is still under discussion. `stated` marks the sentences that have their own subject."""
    batch, now, then = options.phrases.batch, options.now, options.then
    listed, new_turn = list_items(batch) & batch.sentences.content, batch.sentences.body > batch.sentences.start
    breaks, others = np.cumsum(batch.sentences.heading | listed | new_turn), np.cumsum(stated & batch.sentences.content)
    unbroken = (breaks[now] == breaks[then]) & ~listed[then]
    return unbroken & (others[now] - others[then] <= MOST_OTHER_SUBJECTS) & (now - then <= FARTHEST)


def list_items(batch: Batch) -> Mask:
    """The lines that are no statement: an entry such as 会場：市民会館, or nouns with no full stop."""
    bunsetsu, tokens = batch.bunsetsu, batch.tokens
    root, colons = bunsetsu.by_sentence.last, np.flatnonzero(tokens.among(":"))
    in_a_time = tokens.tagged("名詞,数")[colons - 1] & ~tokens.by_sentence.opens[colons]
    entries = tokens.by_sentence.owners_of(colons[~in_a_time & ~tokens.aside[colons] & ~tokens.quoted[colons]])
    listed = ~bunsetsu.predicate[root] & ~bunsetsu.has(tokens.tagged("記号,句点"))[root]
    listed[entries] = True
    return listed


def unlike_treebanks(options: Options) -> Mask:
    """The options that the treebanks say little about: those in a longer text, or in an account of what happened.

    They do say much about a text that opens by defining the phrase.
    """
    phrases, predicates, documents = options.phrases, options.predicates, options.phrases.batch.sentences.by_document
    definition = phrases.defines & (phrases.clock == 0)
    defined = definition[options.then] & at(topics(phrases.batch.bunsetsu), options.antecedent)
    recounts = in_stance(predicates.stances[predicates.rows], "past", "wishing")[options.predicate]
    return (documents.spread(documents.sizes > SHORT_TEXT)[options.now] | recounts) & ~defined


def acts(bunsetsu: Bunsetsu) -> Mask:
    """The sentences that end on an action: a verb, or a noun such as 設立 that stands for one."""
    tokens, root = bunsetsu.tokens, bunsetsu.by_sentence.last
    word = bunsetsu.word[root]
    verbal = ~bunsetsu.nominal[root] | (tokens.tagged("名詞,サ変接続")[word] & ~bunsetsu.predicate[root])
    return verbal & ~(tokens.among(STATES.split()) | tokens.tagged("形容詞"))[word]


def evidence(options: Options, rows: Ints, chances: Floats) -> dict[str, Column]:
    """What speaks for some of the cached options."""
    phrases, batch = options.phrases, options.phrases.batch
    bunsetsu, tokens, sentences = batch.bunsetsu, batch.tokens, batch.bunsetsu.by_sentence
    now, then = options.now[rows], options.then[rows]
    antecedent, phrase = options.antecedent[rows], options.phrase[rows]
    word, root = bunsetsu.word[sentences.last], sentences.last
    acting, paragraph, documents = acts(bunsetsu), batch.sentences.paragraph, batch.sentences.by_document
    in_paragraphs = documents.any(~batch.sentences.by_paragraph.opens)  # Some texts have a sentence a line.
    agent, active = agents(bunsetsu, antecedent), options.column("p.passive")[rows] == 0
    as_subject = np.bincount(phrases.entity, subjects(bunsetsu)[phrases.bunsetsu])[phrases.entity]
    leading = phrases.by_document.max(as_subject)[phrases.by_document.owner[phrase]]
    return {
        "bias": np.ones(len(rows)),
        "odds": np.log((chances[rows] + 0.001) / (1.001 - chances[rows])),
        "subjectless": subjectless(bunsetsu)[now],
        "any_subject": sentences.any(subjects(bunsetsu) & ~bunsetsu.quoted)[now],
        "main": (bunsetsu.head[antecedent] == root[then]) & subjects(bunsetsu)[antecedent],
        "agent": agent,
        "mentions": np.log(np.bincount(phrases.entity)[phrases.entity[phrase]]),
        "agent_acts": agent & acting[now] & active,
        "both_act": acting[then] == acting[now],
        "leads": as_subject[phrase] == leading,
        "new_paragraph": (paragraph[now] != paragraph[then]) & in_paragraphs[documents.owner[now]],
        "in_quotation": tokens.quoted[word[now]],
        "becomes": tokens.among(("なる",))[word[now]],
        "dated": tokens.by_sentence.any(tokens.among(("年",)))[now],
    }
