"""The concepts that every step shares: negation, subjects, requests and connectives."""

import pytest
from support import output, records

from salsum import steps
from salsum.japanese.polarity import denied
from salsum.japanese.requests import demands, requests
from salsum.japanese.subjects import subjectless

DENIAL = {
    True: [
        "箱に説明書がない。",
        "説明が無い。",
        "荷物が届かず、困った。",
        "返事はありませんでした。",
        "二度と行くまい。",
    ],
    False: [
        *("約束は守らなきゃいけない。", "早く行かなくちゃいけません。", "直さねばならぬ。", "出さないといけない。"),
        *("来るに違いない。", "遅れるかもしれません。", "調べてもらえませんか。", "認めざるを得ない。", "箱がある。"),
    ],
}
SUBJECTLESS = {
    True: ["昨年は大会で優勝した。", "東京では雨具を売った。", "来月も店を開く。", "兄が書いた本を読んだ。"],
    False: ["兄は大会で優勝した。", "昨年は兄が優勝した。", "雨が降ったので、帰った。", "料金については後で決める。"],
}
REQUEST = {
    True: ["対応してください。", "対応してください", "ご確認くださいませ。", "ご連絡くださいますようお願いします。"],
    False: ["対応してくださいました。", "案内してくださり、助かった。", "修理をお願いしました。", "教えて下さった。"],
}
DEMAND = {
    True: ["交換してください。", "本数を増やしてほしい。", "市は見直すべきだ。", "見解をお伺いします。", "金を返せ。"],
    False: ["丁寧に対応してくださいました。", "昨日お店に伺いました。", "「返してください」と客が言った。"],
}


@pytest.mark.parametrize(
    ("concept", "table"), [(denied, DENIAL), (subjectless, SUBJECTLESS), (requests, REQUEST), (demands, DEMAND)]
)
def test_a_concept(concept, table):
    def holds(text):
        return bool(concept(steps.parse([steps.Document(text)]).bunsetsu).any())

    assert [text for wanted, texts in table.items() for text in texts if holds(text) != wanted] == []


@pytest.mark.parametrize(
    ("opening", "relation"),
    [
        *(("とはいえ、", "逆接"), ("にもかかわらず、", "逆接"), ("他方、", "対比"), ("逆に、", "対比")),
        *(("あわせて、", "並列"), ("おまけに、", "並列")),
    ],
)
def test_a_connective_that_the_tokenizer_splits(opening, relation):
    text = f"雨が降った。{opening}駅前の商店街では買い物客が大きく増えた。"
    [record] = records("sal-parse | sal-compress --method abisys", text)
    assert record["phrases"]["relation"] == ["", relation]
    alone = output("sal-parse | jq -c '.scores = [0, 1]' | sal-extract --select cover --sentences 1 --to text", text)
    assert alone == "駅前の商店街では買い物客が大きく増えた。\n"


def test_a_reservation_in_brackets_stays():
    for remark in ("税抜", "税別", "値上げのおそれあり"):
        assert remark in output("salsum --compress --rate 0.5", f"料金は千円（{remark}）だ。")
