"""Build the lexicon of digests from word vectors, a synonym dictionary, and answers that praise or complain."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import ipadic
import numpy as np
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask
from salsum.columns.keys import keys_of
from salsum.document.batch import Batch
from salsum.japanese.claims import Claims
from salsum.japanese.clauses import Clauses
from salsum.japanese.synonyms import Synonyms
from salsum.japanese.syntax import Syntax
from salsum.models.files import Model
from salsum.models.lexicon import UNIT, KeyTable, Lexicon, Vectors

DIMENSIONS = 128
JAPANESE = re.compile("[ぁ-ヶー々一-鿿]{1,12}|[a-z][a-z-]{1,5}")
POLARITY_COST = 1.0
VECTOR_WEIGHT = 2.0  # Against that of the word itself. More makes similar words share their polarity.


def train_lexicon(
    vectors: Floats,
    rows: Mapping[str, int],
    synonyms: Synonyms,
    normalize: Callable[[str], str],
    rated: Batch,
    praise: Mask,
) -> Model:
    """`normalize` gives the spelling that `rows` uses. `praise` tells for each rated answer which kind it is."""
    rows = {word: row for word, row in rows.items() if JAPANESE.fullmatch(word)}
    words = sorted({*ipadic_lemmas(), *filter(JAPANESE.fullmatch, synonyms), *rated.tokens.vocabulary.lemmas})
    spelling = {word: usual for word in words if (usual := normalize(word).lower()) != word and usual in rows}
    reduction = reduced(vectors)
    parts = {
        "vectors": Vectors(reduction, np.zeros(len(vectors), np.int8)),
        "spellings": table(spelling, keys_of(spelling.values())),
        "synonyms": synonym_table(synonyms, spelling),
        "rows": table(rows, np.array(list(rows.values()), np.uint16)),
    }
    polarities, of_rows = learn_polarity(
        Lexicon(Model.of("lexicon", parts | {"polarities": parts["rows"]})), rated, praise
    )
    return Model.of("lexicon", parts | {"vectors": Vectors(reduction, of_rows), "polarities": polarities})


def table(words: Iterable[str], values: Ints) -> KeyTable:
    keys, first = np.unique(keys_of(words), return_index=True)
    return KeyTable(keys, values[first])


def ipadic_lemmas() -> set[str]:
    """The dictionary's binary form has each entry's features as text. The seventh is the lemma."""
    features = (Path(ipadic.DICDIR) / "sys.dic").read_bytes().decode(errors="ignore")
    return set(re.findall("\0(?:名詞|動詞|形容詞|副詞),(?!固有名詞)(?:[^,\0]*,){5}([^,\0]+),", features))


def reduced(vectors: Floats) -> Ints:
    """The principal components. Without their common direction, unrelated words have a cosine near 0."""
    centred = vectors - vectors.mean(axis=0)
    components = centred @ np.linalg.svd(centred, full_matrices=False)[2][:DIMENSIONS].T
    return np.rint(components / np.linalg.norm(components, axis=1, keepdims=True) * UNIT).astype(np.int8)


def synonym_table(synonyms: Synonyms, spelling: Mapping[str, str]) -> KeyTable:
    """An entry for each group that a word stands for."""
    words = filter(JAPANESE.fullmatch, synonyms)
    senses = {(spelling.get(word, word), sense.group) for word in words for sense in synonyms[word] if sense.expands}
    keys, groups = keys_of(word for word, _ in senses), np.array([group for _, group in senses], np.uint32)
    order = np.lexsort((groups, keys))
    return KeyTable(keys[order], groups[order])


def learn_polarity(lexicon: Lexicon, rated: Batch, praise: Mask) -> tuple[KeyTable, Ints]:
    """A logistic model of an answer's kind, from the predicates of its claims. A negated one counts in reverse."""
    claims = Claims(Clauses(Syntax(rated)))
    rows = np.flatnonzero(claims.stating & ~claims.wished & rated.bunsetsu.predicate)
    spelled = lexicon.spelled(rated.tokens.vocabulary.lemmas)[rated.tokens.lemma[claims.word[rows]]]
    keys, word = np.unique(spelled, return_inverse=True)
    answers, sign = rated.bunsetsu_by_document.keeping(rows), np.where(claims.negated[rows], -1, 1)
    share = answers.spread(np.maximum(answers.sizes, 1) ** -0.5)
    uses = csr_array((sign * share, word, answers.offsets), shape=(len(rated), len(keys)))
    all_vectors, row = lexicon.vectors.rows / UNIT * VECTOR_WEIGHT, lexicon.row(keys)
    vectors = all_vectors[row] * (row != NOWHERE)[:, None]
    # Negation is a sign of complaint by itself, and has its own feature so that no word takes the blame.
    examples = hstack([uses, csr_array(uses @ vectors), csr_array(answers.sum((sign < 0) * share)[:, None])])
    learner = LogisticRegression(C=POLARITY_COST, class_weight="balanced", max_iter=500)
    own, shared, _ = np.split(learner.fit(examples, praise).coef_[0], [len(keys), -1])

    def stored(log_odds: Floats) -> Ints:
        return np.rint(np.tanh(log_odds / 2) * UNIT).astype(np.int8)

    return KeyTable(keys, stored(own + vectors @ shared)), stored(all_vectors @ shared)
