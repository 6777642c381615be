"""The 15 relations of table 1 between a sentence and the one before, read from how it opens and ends."""

import numpy as np

from salsum.columns.groups import Ints
from salsum.document.batch import Batch
from salsum.japanese.connectives import CONNECTIVES, IN_PARTS, opening_token
from salsum.japanese.cues import Cues
from salsum.japanese.moods import in_mood

# Table 1: the points of the earlier sentence, the current one and the later one.
CONTEXT_POINTS = {
    "": (0, 0, 0),
    "理由": (5, 20, 20),
    "原因": (0, 20, 20),
    "目的": (0, 20, 20),
    "詳細化": (-5, 10, 10),
    "例提示": (-10, 30, 30),
    "例説明": (-10, 0, -10),
    "質問-応答": (20, 0, 20),
    "対比": (10, 0, 10),
    "逆接": (20, 3, 3),
    "条件": (10, 0, 10),
    "仮定": (10, 0, 10),
    "時間的順接": (5, 0, 5),
    "転換": (0, 5, 5),
    "並列": (0, 10, 10),
    "補足": (0, 10, 0),
}
RELATIONS = tuple(CONTEXT_POINTS)
OPENING_TOKENS = 4  # The longest opening expression.


def listed(*classes: str) -> str:
    return ", ".join(IN_PARTS.get(word, word) for name in classes for word in CONNECTIVES[name])


# Where several match, the last wins: そのためには is a purpose, though it begins as そのため does.
OPENINGS = Cues(
    {
        "並列": listed("添加", "並列") + ", 同様 に, 加える て",
        "補足": listed("補足"),
        "転換": listed("転換"),
        "逆接": listed("逆接"),
        "対比": listed("対比") + ", これ に対し, これ に対して, それ に対し, それ に対して",
        "時間的順接": "その後, その 後, それから, 次に, 次いで, 続く て, やがて, 翌日, 翌年, 翌朝, すると",
        "原因": listed("順接") + ", その ため, この ため, その 結果, この 結果, これ により, その せい",
        "理由": "なぜなら, というのも, 理由 は, なぜ だ",
        "目的": "その ため に, この ため に, 目的 は, 狙い は",
        "詳細化": "つまり, すなわち, 即ち, 要するに, 具体 的 に, 詳しい は, 特に, とくに",
        "例提示": listed("例示") + ", 例 として, 一 例, 例 を 挙げる",
        "例説明": "この 例, その 例, 上 の 例, これら の 例",
        "条件": "その 場合, この 場合, そう する ば, その とき, その 際, それなら",
        "仮定": "もし, もしも, 仮に, たとえ, 万一, 万が一, だとすれば, だ と する ば, だ と する た",
    }
)
REASON = Cues({"理由": "から だ, から です, から だ ある, ため だ, ため です, ため だ ある"})


def relations_of(batch: Batch, moods: Ints) -> Ints:
    """How each sentence is tied to the one before it, as an index into RELATIONS."""
    tokens, documents, root = batch.tokens, batch.sentences.by_document, batch.bunsetsu.by_sentence.last
    place = np.arange(len(tokens)) - tokens.by_sentence.spread(opening_token(batch))
    # An opening expression ends before the sentence's first comma or particle has passed.
    passed = tokens.by_sentence.running(tokens.tagged("記号,読点") & (place >= 0)) > 0
    opening = tokens.by_sentence.union(OPENINGS.find(tokens) * ((place >= 0) & (place < OPENING_TOKENS) & ~passed))
    question = in_mood(moods[root], "疑問")
    relation = np.where(documents.previous(question, False) & ~question, RELATIONS.index("質問-応答"), 0)
    relation[batch.bunsetsu.has(REASON.find(tokens) > 0)[root]] = RELATIONS.index("理由")
    for name, bit in OPENINGS.bit.items():
        relation[opening & bit > 0] = RELATIONS.index(name)
    return relation * (documents.position > 0)
