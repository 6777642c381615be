"""Learn which subjects are omitted, and whose they are, from a treebank's arguments."""

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask, at, ranges
from salsum.document.batch import Batch, DynamicSalience
from salsum.japanese.particles import adnominals
from salsum.models.linear import Linear, Templates
from salsum.parse.gold import annotation
from salsum.salience.omitted import CACHED, LOST, OUTSIDE, Options
from salsum.salience.phrases import NounPhrases
from salsum.salience.predicates import Predicates
from salsum.train.choices import choice_model
from salsum.train.learners import logistic

OMISSION = """
    main, main word, word passive, class type, family passive main, tag type main, stance main, ending main, stop,
    word_before word, ending_before word, ending_before type main, class_before ending_before, main cases, cases word,
    cases passive type, main topic subject, topic subject cases, wa topic main, wa wa_particles, wa wa_word, wa_class wa,
    wa_tag wa, topic topic_head, topic_class type, topic passive cases, topic stance, topic word, topic family,
    subject subject_head, subject subject_particles type, subject_word, subject passive cases, subject word, subject_class,
    main place topic subject, main size topic subject, first_word, first_ending main, first_tag first_ending,
    previous topic subject, style topic subject, style type place, personal topic, style wa wa_tag, style wa_class,
    place wa_class, place type topic subject
"""
ANTECEDENT = """
    kind p.main, kind p.word, kind p.word p.passive, kind p.class, kind p.family p.passive, kind p.tag p.type,
    kind p.stance, kind p.ending, kind p.stop, kind p.character, kind p.polite p.type, kind p.past p.polite, kind p.passive,
    kind p.lasting p.polite, kind p.humble, kind p.asking, kind p.wishing, kind p.proposing, kind p.able, kind p.denying,
    kind p.chatting, kind p.honorific, kind p.causative, kind p.word_before, kind p.ending_before p.word, kind p.class_before,
    kind p.cases, kind p.wa p.topic p.subject, kind p.wa_particles, kind p.first_word, kind p.first_ending, kind p.personal,
    kind p.previous, kind p.previous_tail, kind p.style, kind p.style p.type,
    rank, rank p.style, rank p.type, rank p.previous, rank c.role, rank age topics, c.role age, c.role topics subjects,
    c.role p.type, c.role p.passive, c.role p.cases, c.role p.polite, c.role c.ending, c.role c.POS, c.role c.head_word,
    c.role p.stance, c.role c.subjects c.topics_before, c.role c.place, c.role c.from_end, c.role names definitions,
    c.word, c.class, c.character, c.POS, c.POS p.type, c.POS p.past, c.proper c.bracketed, c.origin c.earlier,
    c.family p.family, c.family p.word, c.family p.passive p.type, c.family p.stance, c.family p.cases, c.class p.type,
    c.POS p.class, again, same_head, same_tail c.DEP_END, same_character p.type, c.IN_QUOTE, c.BEGINNING age rank
"""
BITS = 18
SIDE_WEIGHT = 0.5  # Of a predicate that does not end its sentence.
C1, C2 = 0.1, 0.1


class Subjects:
    """The annotated subjects of each bunsetsu's last predicate: a row for each, with the bunsetsu that names it."""

    def __init__(self, batch: Batch) -> None:
        bunsetsu = batch.bunsetsu
        links = [
            (origin + argument.predicate, origin + argument.word[1] - 1 if argument.word else NOWHERE)
            for document, origin in zip(batch.documents, batch.text.by_document.first.tolist(), strict=True)
            for argument in annotation(document).arguments
            if argument.case == "ガ"
        ]
        offset, word = np.array(sorted(links), np.int64).reshape(-1, 2).T
        predicate, name = (bunsetsu.start.searchsorted(own, "right") - 1 for own in (offset, word))
        rows = Groups.of_owners(predicate, len(bunsetsu))
        last = np.flatnonzero(offset == rows.spread(rows.max(offset)))
        self.by_predicate, self.name = rows.keeping(last), name[last]
        sentence = bunsetsu.by_sentence.owner
        self.earlier = self.by_predicate.any((self.name != NOWHERE) & (sentence[self.name] < sentence[predicate[last]]))
        stated = self.by_predicate.any((self.name != NOWHERE) & (sentence[self.name] == sentence[predicate[last]]))
        self.annotated = self.by_predicate.sizes > 0
        self.omitted = self.annotated & ~stated

    def right(self, options: Options) -> Mask:
        """Any mention of the subject's entity is right."""
        batch, rows = options.phrases.batch, options.by_predicate
        predicate = options.predicates.bunsetsu[options.predicate]
        pairs = Groups.of_sizes(self.by_predicate.sizes[predicate])
        name, compound = self.name[ranges(self.by_predicate.first[predicate], pairs.sizes)], batch.bunsetsu.compound
        named = pairs.any(at(compound, name, NOWHERE) == pairs.spread(at(compound, options.antecedent)))
        named &= options.kind == CACHED
        return named | (
            rows.spread(~rows.any(named)) & (options.kind == np.where(self.earlier[predicate], LOST, OUTSIDE))
        )


def train_resolver(phrases: NounPhrases, dynamic: DynamicSalience) -> dict[str, Linear]:
    bunsetsu, subjects = phrases.batch.bunsetsu, Subjects(phrases.batch)
    main = bunsetsu.head == NOWHERE
    rows = np.flatnonzero(main | (subjects.annotated & bunsetsu.predicate & ~adnominals(bunsetsu)))
    predicates, omitted, weight = (
        Predicates(phrases, rows),
        subjects.omitted[rows],
        np.where(main[rows], 1, SIDE_WEIGHT),
    )
    gate, chooser = Templates.of(OMISSION, BITS), Templates.of(ANTECEDENT, BITS)
    options = Options(predicates, np.flatnonzero(omitted), dynamic)
    features, right = chooser.features(options.column), subjects.right(options)
    return {
        "omission": logistic(gate, gate.features(predicates.column), omitted, weight, C1),
        "antecedent": choice_model(chooser, features, options.by_predicate, right, weight[omitted], C2),
    }
