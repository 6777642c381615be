"""Connectives, by how they tie a sentence to the one before."""

CONNECTIVES = {
    "逆接": "しかし しかしながら だが ところが でも けれども ですが なのに それなのに それでも".split(),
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
BITS_BY_NAME = BITS | {relation: sum(map(BITS.__getitem__, words)) for relation, words in CONNECTIVES.items()}
