"""Learn which subjects are omitted, and whose they are, from a treebank's arguments."""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack

from salsum.columns.groups import NOWHERE, Floats, Groups, Mask, at, ranges
from salsum.document.batch import Batch, DynamicSalience
from salsum.japanese.particles import adnominals
from salsum.models.choices import shares
from salsum.models.classes import UNIT
from salsum.models.linear import Linear, Templates
from salsum.parse.gold import annotation
from salsum.salience.omitted import Directions
from salsum.salience.options import CACHED, LOST, OUTSIDE, Options
from salsum.salience.phrases import NounPhrases
from salsum.salience.predicates import Predicates
from salsum.train.learners import logistic, one_hot, stored

OMISSION = """
    main, main word, word passive, class type, family passive main, tag type main, stance main, ending main, stop,
    word_before word, ending_before word, ending_before type main, class_before ending_before, main cases, cases word,
    cases passive type, main topic subject, topic subject cases, wa topic main, wa wa_particles, wa wa_word,
    wa_class wa, wa_tag wa, topic topic_head, topic_class type, topic passive cases, topic stance, topic word,
    topic family, subject subject_head, subject subject_particles type, subject_word, subject passive cases,
    subject word, subject_class, main place topic subject, main size topic subject, first_word, first_ending main,
    first_tag first_ending, previous topic subject, style topic subject, style type place, personal topic,
    style wa wa_tag, style wa_class, place wa_class, place type topic subject, stances, character type, spoken,
    spoken topic subject, spoken type
"""
ANTECEDENT = """
    kind p.main, kind p.word, kind p.word p.passive, kind p.class, kind p.family p.passive, kind p.tag p.type,
    kind p.stance, kind p.ending, kind p.stop, kind p.character, kind p.polite p.type, kind p.past p.polite,
    kind p.passive, kind p.lasting p.polite, kind p.humble, kind p.asking, kind p.wishing, kind p.proposing,
    kind p.able, kind p.denying, kind p.chatting, kind p.honorific, kind p.causative, kind p.word_before,
    kind p.ending_before p.word, kind p.class_before, kind p.cases, kind p.wa p.topic p.subject, kind p.wa_particles,
    kind p.first_word, kind p.first_ending, kind p.personal, kind p.previous, kind p.previous_tail, kind p.style,
    kind p.style p.type, rank, rank p.style, rank p.type, rank p.previous, rank c.role, rank age topics, c.role age,
    c.role topics subjects, c.role p.type, c.role p.passive, c.role p.cases, c.role p.polite, c.role c.ending,
    c.role c.POS, c.role c.head_word, c.role p.stance, c.role c.subjects c.topics_before, c.role c.place,
    c.role c.from_end, c.role names definitions, c.word, c.class, c.character, c.POS, c.POS p.type, c.POS p.past,
    c.proper c.bracketed, c.origin c.earlier, c.family p.family, c.family p.word, c.family p.passive p.type,
    c.family p.stance, c.family p.cases, c.class p.type, c.POS p.class, again, same_head, same_tail c.DEP_END,
    same_character p.type, c.IN_QUOTE, c.BEGINNING age rank, c.CASE_MARKER, tail c.topic, kind p.stances,
    c.topic p.stance, c.first, likeness p.type, kind p.spoken, rank p.spoken, kind p.spoken p.stance
"""
BITS = 17
SIDE_WEIGHT = 0.5  # Of a predicate that does not end its sentence.
OMISSION_COST, ANTECEDENT_COST = 0.08, 0.05  # scikit-learn's C.
VECTOR_SCALE = 2 / UNIT  # Larger vectors are held back less.
STEP = 0.001  # What 1 stands for in a stored direction.
ROUNDS = 50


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
        predicate = options.predicates.rows[options.predicate]
        pairs = Groups.of_sizes(self.by_predicate.sizes[predicate])
        name, compound = self.name[ranges(self.by_predicate.first[predicate], pairs.sizes)], batch.bunsetsu.compound
        named = pairs.any(at(compound, name, NOWHERE) == pairs.spread(at(compound, options.antecedent)))
        named &= options.kind == CACHED
        otherwise = np.where(self.earlier[predicate], LOST, OUTSIDE)
        return named | (rows.spread(~rows.any(named)) & (options.kind == otherwise))


def train_resolver(phrases: NounPhrases, dynamic: DynamicSalience) -> dict[str, Linear | Directions]:
    bunsetsu, subjects = phrases.batch.bunsetsu, Subjects(phrases.batch)
    main = bunsetsu.head == NOWHERE
    rows = np.flatnonzero(main | (subjects.annotated & bunsetsu.predicate & ~adnominals(bunsetsu)))
    predicates, omitted = Predicates(phrases, rows), subjects.omitted[rows]
    weight = np.where(main[rows], 1, SIDE_WEIGHT)
    hasher, options = Templates.of(OMISSION, BITS), Options(predicates, np.flatnonzero(omitted), dynamic)
    omission = logistic(hasher, hasher.features(predicates.column), omitted, weight, OMISSION_COST)
    antecedent, meanings = train_chooser(options, subjects.right(options), weight[omitted])
    return {"omission": omission, "antecedent": antecedent, "meanings": meanings}


def train_chooser(options: Options, right: Mask, weight: Floats) -> tuple[Linear, Directions]:
    """A conditional logit, which scikit-learn lacks. It maximizes the chance of each predicate's right options."""
    hasher, rivals, meanings = Templates.of(ANTECEDENT, BITS), options.by_predicate, options.meanings()
    examples = one_hot(hasher.features(options.column), hasher)
    vectors = np.hstack([table[rows] * (rows != NOWHERE)[:, None] for table, rows in meanings]) * VECTOR_SCALE
    used = np.unique(examples.indices)
    examples = hstack([examples[:, used], csr_array(vectors)], format="csr")

    def loss(weights: Floats) -> tuple[float, Floats]:
        chances = shares(examples @ weights, rivals)
        of_right = rivals.sum(chances * right)
        error = (chances - chances * right / rivals.spread(of_right)) * rivals.spread(weight)
        penalty = weights / ANTECEDENT_COST
        return float(penalty @ weights / 2 - weight @ np.log(of_right)), penalty + error @ examples

    best = minimize(loss, np.zeros(examples.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": ROUNDS}).x
    weights = np.zeros(1 << BITS)
    weights[used], directions = best[: len(used)], best[len(used) :].reshape(len(meanings), -1)
    return stored(hasher, weights), Directions(
        np.rint(directions / STEP).astype(np.int16), np.array(STEP * VECTOR_SCALE)
    )
