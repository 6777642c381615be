"""Learn a genre's phrase models from originals and their summaries (§5, §7.1), and measure them (§7.3)."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Floats, Mask
from salsum.compression.abisys.genres import PERCENTAGES, suited_method
from salsum.compression.abisys.layer import described
from salsum.compression.abisys.scores import DIMENSIONS, PhraseScores
from salsum.compression.search.features import mention_columns
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.errors import BadData
from salsum.japanese.attachments import cutting_heads
from salsum.japanese.synonyms import Synonyms
from salsum.japanese.syntax import Syntax
from salsum.models.files import Models
from salsum.models.forest import matrix
from salsum.models.linear import Linear, Templates, Weighted, chance
from salsum.record.contracts import compressing
from salsum.score import word_chances
from salsum.steps import prepare
from salsum.train.alignment import Alignment
from salsum.train.learners import logistic, svm

# The default's features. As §8 proposes, a genre that is summarized by its topics goes without the attitudes.
TOPICS = """
    chance, chance scale, count scale, salience scale, word, word scale, tag scale, aside scale, tag to_noun scale,
    word next, noun to_noun, role scale, role depth scale, role head, head scale, head_role role, second_head scale,
    place scale, from_end scale, time scale, quoted scale, case scale, repetition, topic scale, position scale, opinion,
    context, mood, entity scale, nth scale, last scale, opener scale, verb scale, figures scale
"""
ATTITUDES = """
    type scale, type depth, moods scale, head_moods, acts scale, subject scale, aspect scale, attitude scale,
    subject aspect scale
"""
BITS_OF_HASH = 17
MOST_EXAMPLES = 60_000  # Enough for an SVM of 31 dimensions.


class Accuracy(NamedTuple):
    """A row of table 2. The paper's own figures are those of the closed test."""

    method: str
    percentage: int
    precision: float
    recall: float
    closed_precision: float
    closed_recall: float


class PhraseExamples:
    """A genre's examples."""

    def __init__(self, batch: Batch, genre: str, models: Models, synonyms: Synonyms | None = None) -> None:
        self.batch, self.genre = prepare(batch, compressing("default"), Budget(), models), genre
        self.scores = PhraseScores(Syntax(self.batch), [genre] * len(batch), synonyms)
        self.alignment, mentions = Alignment(self.batch), np.arange(len(batch.words.mentions))
        cutting = PhraseScores(Syntax(self.batch, cutting_heads), self.scores.genres, synonyms)
        self.columns = mention_columns(cutting, word_chances(self.batch, models), models, mentions)
        self.documents = self.batch.bunsetsu_by_document
        # Long documents have more rows, but should not drown the short ones.
        self.weight = self.documents.spread(np.minimum(8 / np.maximum(self.documents.sizes, 1) ** 0.5, 1))
        self.mentions = self.batch.bunsetsu.parts.keeping(self.batch.words.mentions)

    @cached_property
    def important(self) -> dict[int, Mask]:
        return {percentage: self.alignment.important(percentage) for percentage in PERCENTAGES}

    @cached_property
    def parts(self) -> dict[str, Linear | Weighted]:
        return self.learn(np.ones(len(self.weight), bool))

    def learn(self, among: Mask) -> dict[str, Linear | Weighted]:
        """All the genre's models, from the bunsetsu `among`."""
        svms = {f"{self.genre}/{m}/{p}": self.svm(m, p, among) for m in DIMENSIONS for p in PERCENTAGES}
        return {f"{self.genre}/default": self.default(among), **svms}

    def svm(self, method: str, percentage: int, among: Mask) -> Weighted:
        """Both classes weigh the same, or at 10% nothing would ever be called important."""
        names, rows = [*DIMENSIONS[method], "threshold"], np.flatnonzero(among & self.scores.candidates(method))
        rows = rows[:: len(rows) // MOST_EXAMPLES + 1]
        positive, weight = self.important[percentage][rows], self.weight[rows]
        weight = weight / np.bincount(positive, weight)[positive.astype(int)] * min(len(rows), 1000)
        examples = matrix(names, lambda name: self.scores.dimensions[name][rows]).astype(np.float64)
        return Weighted(np.array(names), svm(examples, positive, 1.0, weight))

    def default(self, among: Mask) -> Linear:
        """It learns which words the summary has, at any rate: what a phrase is worth does not depend on the room."""
        topical = suited_method(self.genre) == "abisys2005"
        hasher = Templates.of(TOPICS if topical else f"{TOPICS}, {ATTITUDES}", BITS_OF_HASH)
        rows, wanted = self.mentions.spread(among), self.alignment.whole.in_reference[self.batch.words.of_mention]
        features = hasher.features(lambda name: self.columns[name][rows])
        return logistic(hasher, features, wanted[rows], self.mentions.spread(self.weight)[rows], 0.05)

    def verdicts(self, among: Mask) -> dict[tuple[str, int], Mask]:
        """Which bunsetsu each model calls important, once it has learned from those `among`."""
        parts, verdicts = self.parts if among.all() else self.learn(among), {}
        default = parts[f"{self.genre}/default"]
        worth: Floats = self.mentions.sum(chance(default.predict(self.columns.__getitem__)))
        for percentage in PERCENTAGES:
            for method in DIMENSIONS:
                total = parts[f"{self.genre}/{method}/{percentage}"].predict(self.scores.dimensions.__getitem__)
                verdicts[method, percentage] = (total > 0) & self.scores.candidates(method)
            # The default has no threshold, so it calls as many important as ABISYS2007 does.
            share = verdicts["abisys2007", percentage][among].mean()
            verdicts["default", percentage] = worth > np.quantile(worth[among], 1 - share)
        return verdicts

    def accuracies(self, folds: int) -> list[Accuracy]:
        """Over all bunsetsu, so that a predicate in the summary counts against ABISYS2005's recall."""
        if len(self.batch) < folds:
            raise BadData(f"{len(self.batch)} documents are too few for {folds} folds; give more, or --folds 0")
        fold, rows = self.documents.owner % folds, []
        held_out = [self.verdicts(fold != k) for k in range(folds)]
        for (method, percentage), closed in self.verdicts(fold >= 0).items():
            unseen = np.array([own[method, percentage] for own in held_out])[fold, np.arange(len(fold))]
            important = self.important[percentage]
            rows.append(Accuracy(method, percentage, *measured(unseen, important), *measured(closed, important)))
        return rows

    def report(self, folds: int) -> str:
        """Tab-separated, under a header. Nothing if there are no folds."""
        rows = [
            (self.genre, row.method, f"{row.percentage}%", *(f"{figure:.3f}" for figure in row[2:]))
            for row in (self.accuracies(folds) if folds else ())
        ]
        header = ("genre", "method", "rate", *Accuracy._fields[2:])
        return "".join("\t".join(row) + "\n" for row in [header, *rows]) if rows else ""

    def table(self) -> Iterator[list[str]]:
        """§5's score file and classified file in one: a header, and a row for each bunsetsu."""
        batch, bunsetsu = self.batch, self.batch.bunsetsu
        columns = {
            "id": self.documents.spread(np.array([document.id for document in batch.documents], object)),
            "sentence": bunsetsu.by_sentence.spread(batch.sentences.by_document.position),
            "phrase": np.array(list(map(batch.text.line, bunsetsu.start.tolist(), bunsetsu.end.tolist())), object),
            **described(self.scores),
            **{f"important_{percentage}": labels.astype(int) for percentage, labels in self.important.items()},
        }
        yield list(columns)
        yield from (list(map(str, row)) for row in zip(*(column.tolist() for column in columns.values()), strict=True))


def measured(called: Mask, important: Mask) -> tuple[float, float]:
    """Precision and recall."""
    right = int((called & important).sum())
    return right / max(int(called.sum()), 1), right / max(int(important.sum()), 1)
