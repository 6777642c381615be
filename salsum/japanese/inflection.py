"""The forms in which a verb, an adjective or an auxiliary ends a sentence."""

from typing import NamedTuple


class FinalForms(NamedTuple):
    plain: str
    plain_past: str
    polite: str
    polite_past: str

    def of(self, past: bool, polite: bool) -> str:
        if polite:
            return self.polite_past if past else self.polite
        return self.plain_past if past else self.plain

    def after(self, stem: str) -> "FinalForms":
        return FinalForms(*(stem + form for form in self))

    @property
    def progressive(self) -> "FinalForms":
        """The same verb with ている."""
        te_form = self.plain_past[:-1] + ("で" if self.plain_past.endswith("だ") else "て")
        return PROGRESSIVE.after(te_form)


# For the last kana of a godan verb: what it becomes before ます, and the ending of the past tense.
GODAN = {
    "う": ("い", "った"), "く": ("き", "いた"), "ぐ": ("ぎ", "いだ"), "す": ("し", "した"), "つ": ("ち", "った"),
    "ぬ": ("に", "んだ"), "ぶ": ("び", "んだ"), "む": ("み", "んだ"), "る": ("り", "った"),
}  # fmt: skip
ICHIDAN_STEMS = tuple(
    "いきぎじちびみりえけげせぜてでねべめれ見得出着寝居来似煮"
)  # Before る, these end an ichidan verb.
BEFORE_NEGATIVE = str.maketrans("".join(GODAN), "わかがさたなばまら")
IRREGULAR_NEGATIVES = {"ある": "ない", "有る": "ない", "ござる": "ない", "くる": "こない", "おる": "いない"}
PROGRESSIVE = FinalForms("いる", "いた", "います", "いました")
IRREGULAR = {
    "する": FinalForms("する", "した", "します", "しました"),
    "くる": FinalForms("くる", "きた", "きます", "きました"),
    "おる": FinalForms("いる", "いた", "おります", "おりました"),
    "いく": FinalForms("いく", "いった", "いきます", "いきました"),
    "行く": FinalForms("行く", "行った", "行きます", "行きました"),
    "問う": FinalForms("問う", "問うた", "問います", "問いました"),
    "くださる": FinalForms("くださる", "くださった", "くださいます", "くださいました"),
    "下さる": FinalForms("下さる", "下さった", "下さいます", "下さいました"),
    "ます": FinalForms("ます", "ました", "ます", "ました"),
    "です": FinalForms("です", "でした", "です", "でした"),
    "だ": FinalForms("だ", "だった", "です", "でした"),
}


def continuative_of(lemma: str, godan: bool = False) -> str:
    """A verb's form before ます, as far as its spelling tells, unless it is known to be `godan`."""
    if lemma in IRREGULAR:
        return IRREGULAR[lemma].polite.removesuffix("ます")
    if lemma.endswith("する"):
        return lemma[:-2] + "し"
    if lemma.endswith("る") and lemma[-2:-1] in ICHIDAN_STEMS and not godan:
        return lemma[:-1]
    return lemma[:-1] + GODAN.get(lemma[-1], ("",))[0]


def negative_of(lemma: str, continuative: str) -> str:
    """A verb's plain negative. Its form before ます tells how it inflects."""
    if lemma in IRREGULAR_NEGATIVES:
        return IRREGULAR_NEGATIVES[lemma]
    if lemma.endswith("する") or continuative == lemma[:-1]:
        return continuative + "ない"
    return lemma[:-1] + lemma[-1].translate(BEFORE_NEGATIVE) + "ない"


def final_forms(lemma: str, surface: str, adjective: bool) -> FinalForms | None:
    """Those of a word that is written in a continuative form. None if that form is not a regular one."""
    if lemma in IRREGULAR:
        return IRREGULAR[lemma]
    stem, last = lemma[:-1], lemma[-1]
    if lemma.endswith("する") and surface == lemma[:-2] + "し":
        return IRREGULAR["する"].after(lemma[:-2])
    if not surface.startswith(stem):
        return None
    if adjective:
        return FinalForms(last, "かった", last + "です", "かったです").after(stem)
    continuative, past = ("", "た") if surface == stem else GODAN.get(last, ("", ""))
    return FinalForms(last, past, continuative + "ます", continuative + "ました").after(stem) if past else None
