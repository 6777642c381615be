"""What each compression rule protects. In the tables, [a bunsetsu] must stay with its head, and <one> may go."""

import re

import numpy as np
import pytest

from salsum import steps
from salsum.compression.abisys.genres import Genres
from salsum.compression.rules.faithfulness import Faithfulness
from salsum.compression.rules.frames import Frames
from salsum.compression.rules.grammar import Grammar
from salsum.japanese.clauses import Clauses
from salsum.japanese.syntax import Syntax
from salsum.models.files import DEFAULT_MODELS

GRAMMAR = {
    "obligatory_cases": ["[店員が]<昨日>[皿を]割った。", "[弟が][駅に]着いた。", "[母が][皿を]洗った。"],
    "adjacent_cases": ["社長が[辞任の]理由を語った。", "[その]店が閉じた。", "[近所の]二人が来た。"],
    "identities": ["持病の[ある]社員が休んだ。", "[制御装置の]不具合が続いた。", "<歌手の>山田花子が来た。"],
    "noun_endings": ["これは[木製の]机です。", "出身は[寒い]北海道だった。", "会場は[晴れた]東京だった。"],
    "fixed_phrases": ["彼は[来ると]昨日述べた。", "母が肉を[焼いて]食べた。", "彼が[戻るという]噂を聞いた。"],
    "partners": ["兄が[パンと]牛乳を買った。", "父が[本または]雑誌を買った。", "兄が[友人とともに]映画を見た。"],
    "possible_partners": ["兄と[隣町の]野球仲間が来た。", "母が牛乳と[北国の]高級野菜を買った。"],
    "claimants": ["青葉通信は、基本料金が[千円の]「若葉プラン」を発表した。"],
    "company": ["<公園で>[ゆっくり]歩いた。", "[静かに]笑った。", "<毎朝>[ゆっくり]走る。"],
    "questions": ["[なぜ]店員が皿を割ったのか。", "[どうして]荷物が遅れたのですか。"],
}
FAITHFULNESS = {
    "conditions": [
        "雨が[降れば、]町は祭りを中止する。",
        "[会員の][場合、]店が送料を負担する。",
        "ボタンを[押すと、]画面が消える。",
    ],
    "hedges": [
        "工事が[ほぼ]終わった。",
        "[おそらく]犯人が窓を割った。",
        "警察が[偽の]看板を外した。",
        "市は[累計で]百件の融資を行った。",
    ],
    "sources": [
        "目撃者に[よると、]男が店を襲った。",
        "会社に[よれば、]社員が金を盗んだ。",
        "新聞に<よると、>男が店を襲った。",
    ],
    "scopes": ["店が[駅前で]酒を売らなかった。", "店が<駅前で>酒を売った。", "弟が[熱心に]本を読まない。"],
    "settings": ["[昨年は]兄が<大会で>賞を取った。", "[東京では]桜が咲いた。", "[冬には]観光客が減った。"],
    "generalities": ["[赤い]札は返品を示す。", "市は[補助金により]空き家を減らす。", "[古い]切符は無効だ。"],
    "figures": [
        "[県内で][最も]古い寺が焼けた。",
        "[町で][初めて]雪が降った。",
        "[新型車の]販売が五万台に達した。",
        "青葉高校が[北国勢として、]初の優勝を果たした。",
    ],
    "demands": ["[早急に]代金を返してください。", "[丁寧に]商品を包んでほしい。", "市は[早めに]道路を直すべきだ。"],
    "antecedents": ["兄が魚を[釣り、]母が焼いた。", "窓口に端末が[あり、]自由に使用できた。"],
    "referents": ["市が計画を[示し、]住民がそれを拒んだ。", "客が川に[落ち、]二人が死亡した。"],
    "verdicts": ["朝から長く[待たされて、]不満だ。", "駅から[遠いので、]残念だ。"],
    "subjects": [
        "兄が駅に[着き、]切符を買った。",
        "地震が[起きて、]壁を壊した。",
        "兄が<走り、>弟が歩き、妹が泳いだ。",
    ],
    "bearers": [
        "早く逃げることが命を守る[うえで]重要だ。",
        "歩くことが体力を保つ[上で]大切と考え、町は道を整えた。",
    ],
    "rivals": ["兄は昨日[走って、]弟が今朝歩いた。", "彼は店を[開き、]妻が働いた。"],
}
TABLES = GRAMMAR | FAITHFULNESS


def marks(written):
    """Each bracketed bunsetsu, and whether it must stay."""
    return {phrase: bracket == "[" for bracket, phrase in re.findall(r"([\[<])(.*?)[\]>]", written)}


def verdicts(written):
    """Whether the rules keep each bracketed bunsetsu."""
    batch = steps.parse([steps.Document(re.sub(r"[\[\]<>]", "", written))])
    syntax = Syntax(batch)
    grammar = Grammar(Clauses(syntax), Frames(syntax, Genres(DEFAULT_MODELS).frames))
    phrases = map(batch.text.line, batch.bunsetsu.start, batch.bunsetsu.end)
    required = dict(zip(phrases, (grammar.required | Faithfulness(grammar).required).tolist(), strict=True))
    return {phrase: required[phrase] for phrase in marks(written)}


@pytest.mark.parametrize("rule", TABLES)
def test_a_rule_keeps_what_it_must(rule):
    assert list(map(verdicts, TABLES[rule])) == list(map(marks, TABLES[rule]))


@pytest.mark.parametrize("rule", TABLES)
def test_no_rule_can_be_removed_unnoticed(rule, monkeypatch):
    owner = Grammar if rule in GRAMMAR else Faithfulness
    monkeypatch.setattr(owner, rule, lambda self, *_: np.zeros(len(self.bunsetsu), bool))
    assert list(map(verdicts, TABLES[rule])) != list(map(marks, TABLES[rule]))
