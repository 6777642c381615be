"""The usual way to group answers, as a baseline: k-means over the mean word vectors of their sentences.

It reads a digest, and writes it back with 40 points and 20 themes of its own.
"""

import json
import sys

import numpy as np
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize

from salsum import steps
from salsum.models.lexicon import Lexicon

digest = json.load(sys.stdin)
batch = steps.parse([steps.Document(answer["text"]) for answer in digest["answers"]])
lexicon, tokens = Lexicon(steps.Models()["lexicon"]), batch.tokens
rows = lexicon.row(lexicon.spelled(tokens.vocabulary.lemmas))[tokens.lemma]
known = tokens.content & (rows >= 0)
vectors = np.zeros((len(batch.sentences), lexicon.vectors.rows.shape[1]))
np.add.at(vectors, tokens.by_sentence.owner[known], lexicon.vectors.rows[rows[known]])
said = vectors.any(axis=1)
owners = batch.sentences.by_document.owner[said]
for level, count in (("points", 40), ("themes", 20)):
    clusters = KMeans(count, n_init=5, random_state=0).fit_predict(normalize(vectors[said]))
    groups = [[digest["answers"][own]["id"] for own in np.unique(owners[clusters == k])] for k in range(count)]
    digest[level] = [{"label": "", "text": "", "count": len(ids), "ids": ids} for ids in groups]
print(json.dumps(digest, ensure_ascii=False))
