"""The default compression finds the point first. The texts are model-written."""

import re

import numpy as np
import pytest

import salsum
from salsum import steps
from salsum.compression.search.points import WEIGHTS, Emphasis
from salsum.japanese.attachments import cutting_heads
from salsum.japanese.clauses import Clauses
from salsum.japanese.syntax import Syntax

# For each kind, texts whose last clause is of it.
KINDS = {
    "announcement": ["次に、通学路についてのお尋ねでございます。", "よろしくお願いいたします。"],
    "harm": ["本体が急に発火した。", "子供が手にやけどをした。"],
    "demand": ["公園のベンチを増やしてほしい。", "駅に売店があってもいいと思う。"],
    "verdict": ["本当に困っています。", "非常識極まりない。"],
    "afterthought": ["ベンチが古い。高齢者も多いし。", "旅費が高い。ガソリン、高速代。"],
    "measure": ["来年度は小学校に防犯灯を設置してまいります。", "市は相談窓口を新たに開設した。"],
    "commitment": ["駅前の商店と住民の声を地区の防災計画と避難訓練につなげてまいります。"],
    "pledge": ["安全の確保に努めてまいります。", "施策を着実に推進してまいります。"],
    "fault": ["冷房が効かない。", "駐車場の入口が狭い。"],
    "setting": ["家族で旅館に宿泊しました。", "先月、掃除機を買いました。"],
}
# A text, its budget, what the summary must have, and what it must not.
GISTS = [
    (
        "三日目の夜は館内のレストランで頂きましたが、とても美味しく、同行者も喜んでいました。",
        {"rate": 0.5},
        "レストラン",
        "…",
    ),
    ("運転音が大きすぎます。集合住宅なので夜は使えません。", {"rate": 0.6}, "運転音", "夜は"),
    ("画面が暗すぎます。屋外なので昼は読めません。", {"rate": 0.6}, "画面", "昼は"),
    ("音がうるさくて、寝ていた子どもが起きてしまいます。", {"rate": 0.6}, "音がうるさ", "…"),
    ("一日中自転車で山の寺を回ったので、脚がつった。", {"rate": 0.4}, "自転車", "…"),
    ("修理の窓口に三日続けて電話しましたが、つながりません。", {"rate": 0.4}, "電話", "…"),
    ("美術館は改装してから初めて訪れましたが、絵が好きな娘は大喜びでした。", {"rate": 0.4}, "美術館", "…"),
    (
        "加湿器から変なにおいがした。そのまま使っていたところ、本体から発火し、床が焦げた。",
        {"rate": 0.4},
        "発火|焦げた",
        "におい",
    ),
    ("洗濯機の脱水が途中で止まるようになりました。本当に困っています。", {"rate": 0.6}, "脱水", "困って"),
    ("公園のベンチを増やしてほしい。そうすれば、休めるし。", {"rate": 0.5}, "ベンチ", "休める"),
    ("歩道に看板を出したままにしている店がある。あきれるばかりだ。", {"rate": 0.6}, "看板", "あきれる"),
    ("駅で大声を出して騒ぐ客がいました。こういう人は迷惑です。", {"rate": 0.5}, "騒ぐ客", "こういう"),
    (
        "排水口がすぐに詰まるため、毎朝掃除をしなければならず、とても手間がかかる。",
        {"rate": 0.4},
        "排水口が.*詰まる。",
        "手間",
    ),
    (
        "次に、通学路についてのお尋ねでございます。子供の安全は重要でございます。"
        "来年度は、全ての小学校の周辺に防犯灯を設置し、安全の確保に努めてまいります。",
        {"chars": 32},
        "防犯灯を設置します。",
        "お尋ね",
    ),
    (
        "県は、鉄道会社に対し、始発の繰り上げを要請するなど、住みやすい地域づくりに取り組んでまいります。",
        {"chars": 30},
        "鉄道会社に対し、始発の繰り上げを要請します。",
        "地域",
    ),
    (
        "市は、全ての浄水場に遠隔監視を導入し、長期にわたる維持管理の経費の抑制を図ることといたしました。",
        {"chars": 32},
        "導入することとしました。",
        "経費",
    ),
    ("本稿では、単語を分類する方法を提案するものである。", {"chars": 18}, "^単語を分類する方法を提案する。$", "本稿"),
    ("窓口が混んでいた。他にも、駐車場の入口が狭くて困りました。", {"rate": 0.6}, "^(窓口|駐車場)", "他にも"),
    (
        "旅館には家族で泊まりました。地元の食材を使った夕食が個室でゆっくり食べられて満足でした。",
        {"rate": 0.4},
        "地元の食材を使った夕食が個室でゆっくり食べられ",
        "泊まり",
    ),
    (
        "避難所の暑さへの備えは重要でございます。こうした状況を踏まえ、市は体育館に冷房を整備してまいります。"
        "また、公民館には給水器を設置してまいります。",
        {"chars": 30},
        "^市は体育館に冷房を整備してまいります。$",
        "重要",
    ),
    (
        "市民会館は昭和五十年に開館し、多くの行事に利用されてまいりました。"
        "先ほども申し上げましたとおり、市民会館を売却する予定はございません。",
        {"chars": 36},
        "^市民会館を売却する予定はありません。$",
        "先ほど",
    ),
    (
        "担当課によりますと、橋の補修はすでに終わっている。市は来年度に新しい歩道を設置する。以上のとおり聞いております。",
        {"chars": 30},
        "によりますと",
        "歩道",
    ),
    (
        "昨年の台風では多くの世帯が孤立いたしました。今後、こうした孤立集落への物資の輸送訓練を実施してまいります。",
        {"chars": 32},
        "孤立集落への物資の輸送訓練を実施",
        "こうした",
    ),
    ("（拍手）\n市は古い橋を直しました。", {"rate": 1}, "橋を直しました", "拍手"),
]
# In these, [a bunsetsu] ends a clause that can stand alone, and <one> does not.
CLAUSES = [
    "加熱が[止まる]ため、調理ができない。",
    "合格<する>ため、毎日勉強する。",
    "電源を[切った]ところ、煙が出た。",
    "部屋が[広くて、]満足でした。",
    "夜道が[暗く、]街灯を増やしてほしい。",
    "法案は<提出されたが、>否決された。",
    "住民の声を<聞き、>計画を進めてまいります。",
    "駐車場が<狭いので、>客が困っているそうです。",
    "男は店員を<脅し、>現金を奪ったと述べた。",
]
# In these, the first bunsetsu in brackets goes with the second, wherever the parser put it.
ATTACHMENTS = [
    "[店長が]駅に着き、切符を[買った。]",
    "[店員が]丁寧に[説明してくれて、]商品を選んだ。",
    "[試合が]球場で[行われ、]兄が勝った。",
    "[会社が、]不正があったと[発表した。]",
    "[桜の][時期や]紅葉の季節に行く。",
    "穴が[あって、][心配したが、]無事だった。",
    "[制御が][不良の]ため、冷凍した食品が溶けた。",
    "市は[業者に対し、]増便を[働きかけるなど、]整備に努める。",
    "[県警は、]客の金を盗んだとして、元店員の男を[逮捕した。]",
    "[水だけでなく、]温かい[食事も]配った。",
    "市内の住宅[20棟、]店舗[1棟で]被害が出た。",
    "[元投手で、]監督も[務めた]山田太郎氏が死去した。",
    "[駐車場が][満車の]ため臨時の広場を利用した。",
    "[山田太郎さんが]4月7日午前3:22、病院で[亡くなった。]",
    "警察は、店員を[脅し、]現金を[奪った]疑いで男を逮捕した。",
    "警察は、会社員の[男を、]現金を盗んだとして[逮捕した。]",
    "[団体が、]妻が営む店の家賃を[払った。]",
    "球団は5日、[監督が]手術を[受け、]退院したと発表した。",
    "[男性が]道を歩いていたところ、車に[はねられた。]",
    "[選手が]昨日行われた試合で[優勝した。]",
    "男が傷を[負い、]その後[死亡したと]警察が発表した。",
]


def analysed(written):
    """The clauses of a text, and its bunsetsu by their wording."""
    batch = steps.parse([steps.Document(re.sub(r"[\[\]<>]", "", written))])
    phrases = map(batch.text.line, batch.bunsetsu.start, batch.bunsetsu.end)
    return Clauses(Syntax(batch, cutting_heads)), list(phrases)


def row(phrases, wording):
    return next(i for i, phrase in enumerate(phrases) if phrase.endswith(wording))


def test_each_kind_of_clause_is_told_from_the_others():
    assert list(KINDS) == [kind.__name__ for kind in WEIGHTS]
    for name, texts in KINDS.items():
        for text in texts:
            clauses, _ = analysed(text)
            points = Emphasis(clauses, np.ones(len(clauses.syntax.batch.sentences))).points
            assert next((kind.__name__ for kind in WEIGHTS if kind(points)[-1]), None) == name, text


@pytest.mark.parametrize(("text", "budget", "point", "rest"), GISTS)
def test_the_point_stays_and_the_rest_goes(text, budget, point, rest):
    summary = salsum.compress(text, **budget)
    assert re.search(point, summary)
    assert rest not in summary


@pytest.mark.parametrize("written", CLAUSES)
def test_a_clause_stands_alone_only_if_the_writer_asserts_it(written):
    clauses, phrases = analysed(written)
    [(bracket, wording)] = re.findall(r"([\[<])(.*?)[\]>]", written)
    assert clauses.asserted[row(phrases, wording)] == (bracket == "[")


@pytest.mark.parametrize("written", ATTACHMENTS)
def test_a_phrase_goes_with_the_clause_that_it_may_belong_to(written):
    clauses, phrases = analysed(written)
    dependent, head = (row(phrases, wording) for wording in re.findall(r"\[(.*?)\]", written))
    assert clauses.syntax.head[dependent] == head


@pytest.mark.parametrize(
    ("clause", "closed"),
    [
        ("夜中に水が漏れる", "夜中に水が漏れます。"),
        ("毎朝変な虫がくる", "毎朝変な虫がきます。"),
        ("部屋の壁が汚い", "部屋の壁が汚いです。"),
        ("部屋に窓がない", "部屋に窓がありません。"),
    ],
)
def test_a_clause_cut_from_a_polite_sentence_stays_polite(clause, closed):
    assert salsum.compress(f"{clause}ので、家族みんなで本当に困っております。", rate=0.5) == closed


# A text, and a pattern that no summary of it may have, whatever the cap.
BREAKS = [
    (
        "息子が床を汚してしまったのですが、係の方がすぐに片付けてくださり、優しい言葉を掛けてくださいました。",
        "^係の方が.*片付け",
    ),
    (
        "責任は経営陣にあり、方針の変更がおくれたことが青葉銀行の経営悪化の原因である、このように考えております。",
        "、ことが",
    ),
    ("市としては、堤防の補強を急ぐことが、町の防災力を高めていく上で重要と認識しております。", "は、?重要と"),
    (
        "若い企業を海外との提携の中で育てることは、相手にもありがたいと思う、このように市長は述べております。",
        "は、この",
    ),
    ("施設は老朽化しております。したがいまして、取扱量は年々減少しているところでございます。", "したがい、"),
    ("今後、この訓練結果を踏まえ、住民への情報提供の改善に全力で取り組んでまいります。", "今後、踏まえ"),
    ("銀行は、預金を初めといたしまして、保有する資金を各種の資産で運用しております。", "初めとします"),
    ("妻が雑誌でこの施設を見つけて面白そうだと言ったので、連休の家族旅行で訪れました。", "言った。"),
    ("駅からの道がとても悪かったので、帰りは家族みんなでタクシーに乗りました。", "悪かった。"),
    ("釣りに挑戦しました。結果、息子が大きな魚を一匹釣って、とても喜んでいました。", "^結果、"),
    ("期間中に店頭でご応募いただいた方で、実際に商品を購入された方より抽選で百名様に贈ります。", "方(だ|です)"),
]


@pytest.mark.parametrize(("text", "broken"), BREAKS)
def test_no_cap_leaves_a_phrase_without_what_it_goes_on_from(text, broken):
    for cap in range(20, len(text), 4):
        assert not re.search(broken, salsum.compress(text, chars=cap))


def test_a_long_spoken_sentence_keeps_its_last_clauses():
    text = (
        "お話の用地については、検討したかどうかは正確にはわかりませんが、当時の協議会の記録には、"
        "委員から詳しい資料を要求されたとの記述はございましたけれども、その後、検討された記録は見当たりませんでした。"
    )
    assert salsum.compress(text, chars=30).endswith("検討された記録は見当たりませんでした。")
