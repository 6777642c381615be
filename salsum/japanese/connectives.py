"""Connectives, by how they tie a sentence to the one before."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, ranges, shifted
from salsum.document.batch import Batch
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.japanese.cues import Cues

CONNECTIVES = {
    "逆接": """
        しかし しかしながら だが ところが でも けれども ですが なのに それなのに それでも とはいえ にもかかわらず
    """.split(),
    "対比": "一方 他方 反面 逆に".split(),
    "順接": "そこで したがって 従って よって だから ですから なので それで すると ゆえに".split(),
    "添加": "また さらに そして しかも それから それに 次に あわせて おまけに".split(),
    "換言": "つまり すなわち 即ち 要するに なぜなら".split(),
    "例示": "例えば たとえば".split(),
    "補足": "ただし 但し ただ なお ちなみに もっとも".split(),
    "転換": "ところで さて では それでは".split(),
    "並列": "および 及び または あるいは かつ".split(),
}
# A set of connectives is a number with one bit for each.
BITS = {word: 1 << i for i, word in enumerate(word for words in CONNECTIVES.values() for word in words)}
BIT_OF_NUMBER = np.array([0, *BITS.values()])
BITS_BY_NAME = BITS | {relation: sum(map(BITS.__getitem__, words)) for relation, words in CONNECTIVES.items()}
CONTRASTS = BITS_BY_NAME["逆接"] | BITS_BY_NAME["対比"] | BITS["ただし"] | BITS["但し"] | BITS["ただ"]
# MeCab takes these apart, always or in some contexts.
IN_PARTS = {
    "逆に": "逆 に",
    "あわせて": "あわせる て",
    "おまけに": "おまけ に",
    "とはいえ": "と は いう",
    "にもかかわらず": "に も かかわる ぬ",
}
EXPRESSIONS = Cues({word: IN_PARTS.get(word, word) for word in BITS})
# Without a comma after them, these may be adverbs or particles, as in また来ます.
AMBIGUOUS = sum(BITS[word] for word in ("また", "ただ", "なお", "一方", "でも", "では", "次に"))
SHORTEST_REST = 3  # The tokens that must follow a connective for it to be dropped.


@once_a_parse
def connective_tokens(bunsetsu: Bunsetsu) -> Ints:
    """For each token, the number from 1 of the connective that it is part of, or 0."""
    tokens, found = bunsetsu.tokens, np.zeros(len(bunsetsu.tokens), np.uint8)
    for first, last, bits in EXPRESSIONS.matches(tokens):
        # A noun or a verb, as in 一方の or 力をあわせて, is a connective only where it opens a sentence.
        opens = tokens.by_sentence.opens[first] | tokens.label[first - 1]
        set_off = tokens.tagged("記号,読点").take(last + 1, mode="clip") | tokens.among(("に",))[last]
        real = (tokens.tagged("接続詞", "副詞")[first] & (first == last)) | (opens & set_off)
        sizes = (last - first + 1)[real]
        found[ranges(first[real], sizes)] = BIT_OF_NUMBER.searchsorted(bits[real]).repeat(sizes)
    return found


def connectives(bunsetsu: Bunsetsu) -> Ints:
    """For each bunsetsu, the bit of the connective that it is, or 0."""
    return BIT_OF_NUMBER.take(connective_tokens(bunsetsu).take(bunsetsu.word))


@once_a_parse
def opening_token(batch: Batch) -> Ints:
    """Each sentence's first token after the speaker's name."""
    return np.minimum(batch.tokens.start.searchsorted(batch.sentences.body), batch.tokens.by_sentence.last)


def after_connective(batch: Batch) -> Ints:
    """Where each sentence goes on after an opening しかし、 that can be dropped, or else its start."""
    tokens, sentences, found = batch.tokens, batch.tokens.by_sentence, connective_tokens(batch.bunsetsu)
    opener = found[sentences.first]
    after = sentences.first_where((found != shifted(found, 1)) & ~sentences.opens)
    comma = tokens.tagged("記号,読点")[after]
    sure = comma | (tokens.tagged("接続詞")[sentences.first] & (BIT_OF_NUMBER[opener] & AMBIGUOUS == 0))
    rest = np.minimum(after + comma, sentences.last)
    droppable = (opener > 0) & (after != NOWHERE) & sure & (sentences.last - rest >= SHORTEST_REST)
    droppable &= ~tokens.tagged("助詞", "助動詞")[rest]
    return np.where(droppable, tokens.start[rest], batch.sentences.start)
