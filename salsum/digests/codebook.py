"""Counting by an earlier digest's points. An answer's codes depend on no other answer, so this streams."""

from collections.abc import Sequence

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, at, ints
from salsum.digests.answers import Answer, answers
from salsum.digests.clustering import nearest, relatedness
from salsum.digests.coding import Coding, main_claims
from salsum.digests.naming import Code
from salsum.digests.profiles import Profiles, likeness, profiles
from salsum.document.document import Document
from salsum.models.files import Models
from salsum.models.lexicon import Lexicon
from salsum.parse import parse
from salsum.record.layers import Point

MATCHED = 0.55  # The likeness to a point's nearest wording from which a claim counts for it.
AS_TOPIC = 0.8  # A point that the user named by a noun alone takes what is about it, unless another fits better.


class Codebook:
    """Points that have the same label are one. The label itself is a wording too, so a new point needs no others."""

    def __init__(self, points: Sequence[Point], models: Models) -> None:
        codes: dict[str, Code] = {}
        for point in points:
            code = codes.setdefault(point.label, Code(point.label, point.theme or point.label, []))
            code.wordings.extend(point.wordings or filter(None, [point.text]))
        self.codes, self.lexicon = list(codes.values()), Lexicon(models["lexicon"])
        self.known: dict[str, int] = {}
        for number, code in enumerate(self.codes):
            for wording in [*code.wordings, code.label]:
                self.known.setdefault(wording, number)
        batch = parse([Document(wording) for wording in self.known], "lines", models)
        claims, by_wording = main_claims(answers(batch), self.lexicon)
        self.examples, self.code = profiles(claims, self.lexicon), by_wording.spread(ints(self.known.values()))
        added = np.array([code.wordings == [] for code in self.codes])
        self.topical = added[self.code] & (self.examples.axis == NOWHERE)

    def fit(self, claims: Profiles, examples: Profiles) -> Floats:
        return np.where(self.topical, AS_TOPIC * relatedness(claims, examples), likeness(claims, examples))

    def apply(self, pile: Sequence[Answer]) -> Coding:
        claims, by_answer = main_claims(pile, self.lexicon)
        example, fit = nearest(profiles(claims, self.lexicon), self.examples, self.fit)
        listed = ints(self.known.get(claim.label, NOWHERE) for claim in claims)
        likest = at(self.code, example)
        point = np.where(listed != NOWHERE, listed, np.where(fit >= MATCHED, likest, NOWHERE))
        return Coding(self.codes, claims, by_answer, point, np.where(listed != NOWHERE, 1, fit))
