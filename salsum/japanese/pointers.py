"""Words that a reader cannot understand without what they point to."""

import numpy as np

from salsum.columns.groups import Mask
from salsum.document.batch import Batch
from salsum.document.tokens import Tokens
from salsum.japanese.clauses import Clauses
from salsum.japanese.demonstratives import DEMONSTRATIVES, pointing_back
from salsum.japanese.leaning import PRONOUNS

# Each stands for a name given before.
SAME = """
    同 同社 同氏 同市 同紙 同誌 同町 同区 同国 同校 同省 同署 同店 同局 同庁 同村 同府 同大 同館 同日 同月 同年 前者
    後者 そのうち 同様 いずれ この間
"""


def dependent_words(tokens: Tokens) -> Mask:
    another = tokens.among(("もう",)) & tokens.by_sentence.following(tokens.among(("1", "一", "一つ", "ひとつ")), False)
    another &= ~tokens.by_sentence.following(tokens.by_sentence.following(tokens.among("度回"), False), False)
    pointer = pointing_back(tokens, f"{DEMONSTRATIVES} {PRONOUNS} {SAME}") | another
    return pointer & ~tokens.quoted & ~tokens.aside


def pointing_out(clauses: Clauses) -> Mask:
    """The bunsetsu that point to an earlier sentence, since their own has nothing before them to point to."""
    syntax, sentences = clauses.syntax, clauses.bunsetsu.by_sentence
    pointer = clauses.bunsetsu.has(dependent_words(syntax.tokens)) & ~syntax.under(clauses.link)
    antecedent = np.where(
        syntax.has(DEMONSTRATIVES),
        sentences.running(clauses.bunsetsu.predicate & ~pointer & ~clauses.particle),
        sentences.running(syntax.named & ~pointer),
    )
    later = sentences.spread(syntax.batch.sentences.by_document.position > 0)
    return pointer & (antecedent == 0) & later


def names_again(batch: Batch) -> Mask:
    """The sentences that say 同誌 or 同氏 with no name before it that it could stand for."""
    tokens, sentences = batch.tokens, batch.tokens.by_sentence
    same = pointing_back(tokens, SAME) & ~tokens.quoted & ~tokens.aside
    return sentences.any(same & (sentences.running(tokens.tagged("名詞,固有名詞") & ~tokens.label) == 0))
