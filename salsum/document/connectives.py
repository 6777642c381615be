"""Connectives, by how they tie a sentence to the one before."""

CONNECTIVES = {
    "逆接": (
        "しかし",
        "しかしながら",
        "だが",
        "ところが",
        "でも",
        "けれども",
        "ですが",
        "なのに",
        "それなのに",
        "それでも",
    ),
    "対比": ("一方", "他方", "反面", "逆に"),
    "順接": (
        "そこで",
        "したがって",
        "従って",
        "よって",
        "だから",
        "ですから",
        "なので",
        "それで",
        "すると",
        "ゆえに",
    ),
    "添加": ("また", "さらに", "そして", "しかも", "それから", "それに", "次に", "あわせて", "おまけに"),
    "換言": ("つまり", "すなわち", "即ち", "要するに", "なぜなら"),
    "例示": ("例えば", "たとえば"),
    "補足": ("ただし", "但し", "ただ", "なお", "ちなみに", "もっとも"),
    "転換": ("ところで", "さて", "では", "それでは"),
    "並列": ("および", "及び", "または", "あるいは", "かつ"),
}
# A set of connectives is a number with one bit for each.
BITS = {word: 1 << i for i, word in enumerate(word for words in CONNECTIVES.values() for word in words)}
BITS_BY_NAME = BITS | {relation: sum(map(BITS.__getitem__, words)) for relation, words in CONNECTIVES.items()}
