"""Roles, speakers and headings. Each case lists its sentences, and joined they are the input."""

import pytest
from support import documents, output, records, sentences

ARTICLE = [f"{month}月に店を開いた。" for month in range(1, 7)]
# A sentence stands alone if it is content, and with its role otherwise.
ROLES = {
    "related links": [
        "新型を発売した。\n\n",
        ("■関連記事\n", "link"),
        ("・冬の節電術\n", "link"),
        ("・値上げはいつ？\n\n", "link"),
        "■今後\n",
        "増産する。",
    ],
    "links with no bullets": ["雪が降った。\n", ("あわせて読みたい\n", "link"), ("雪道の歩き方", "link")],
    "links with no heading": [*ARTICLE, ("\n\n・冬の節電術\n", "link"), ("・青葉電機", "link")],
    "a list that is introduced": [*ARTICLE, "課題は二つある。", "\n\n・人手の不足\n", "・値上げ"],
    "prose under a link heading": [("関連情報\n", "link"), "窓口は来月に移る。\n", "電話は変わらない。"],
    "page furniture": [
        ("ホーム > 経済\n", "link"),
        ("文・山田太郎\n", "byline"),
        "工場が完成した。\n",
        ("新しい工場（写真：青葉電機）\n", "caption"),
        ("図2　生産量の推移\n", "caption"),
        "図2に推移を示す。\n",
        ("https://example.com/a\n", "link"),
        ("シェア ツイート LINE\n", "boilerplate"),
        ("当サイトはCookieを使用しています。\n", "boilerplate"),
        ("© 2025 Aoba", "boilerplate"),
    ],
    "a byline after the last stop": ["春は近い。", ("（取材・文／山田花子）", "byline")],
    "lookalikes": [
        "写真は禁止\n",
        "▲売上が減少\n",
        "参加者：120名\n",
        "(c) 三つ目の案\n",
        "公式サイトを更新する\n",
        "10:15 サーバーが止まった。\n",
        "10:40 復旧した。",
    ],
    "code": ["次を実行する。\n", ("```\n", "code"), ("表示(1)\n", "code"), ("```\n", "code"), ("x = f(3)", "code")],
    "attendance": [
        ("出席委員　二名\n", "attendance"),
        ("山田　太郎君\n", "attendance"),
        ("佐藤　花子君\n", "attendance"),
        "議題\n",
        ("午後一時開議\n", "timestamp"),
        "橋を架ける。",
    ],
    "procedure": [
        ("○議長　ただいまから会議を開きます。", "procedure"),
        ("山田君。\n", "procedure"),
        ("〔山田太郎君登壇〕\n", "direction"),
        "○山田委員　説明を求めます。",
        ("（拍手）\n", "direction"),
        ("○市長　ご質問にお答えします。", "procedure"),
        "橋は直します。\n",
        ("○議長　これより採決いたします。", "procedure"),
        ("起立多数であります。", "procedure"),
        "よって、本案は可決されました。",
    ],
    "a motion that is carried": [
        "○委員長　本件は継続審査とすることにご異議ありませんか。\n",
        ("〔「異議なし」と呼ぶ者あり〕\n", "direction"),
        "○委員長　異議なしと認め、そのように決定いたしました。",
    ],
    "a quoted reply": [
        "明日送ります。\n\n",
        ("-- \n", "signature"),
        ("青葉電機 佐藤\n\n", "signature"),
        ("On Mon, Mar 3, 2025, Taro wrote:\n", "header"),
        ("> まだ届きません。", "quote"),
    ],
    "a reply above the original": [
        "在庫はあります。\n\n",
        ("佐藤花子\n", "signature"),
        ("電話 03-0000-0000\n", "signature"),
        ("差出人: 山田\n", "header"),
        ("件名: 在庫\n", "header"),
        ("在庫はありますか。", "quote"),
    ],
    "a forwarded mail": [
        "転送します。\n",
        ("From: 山田\n", "header"),
        ("To: 佐藤\n", "header"),
        "納期が遅れます。",
    ],
    "a recognizer's times": [
        ("[00:01.000 --> 00:04.000] ", "timestamp"),
        "始めます\n",
        ("[00:04.000 --> 00:06.000] ", "timestamp"),
        "終わります",
    ],
    "a loop on a made-up line": ["倉庫を移します。", *[("ご視聴に感謝します。", "loop")] * 4],
    "a loop on a real line": ["倉庫は狭い。", "倉庫を移します。", *[("倉庫を移します。", "loop")] * 3],
    "a vote is no loop": ["山田：賛成です。\n", "佐藤：賛成です。\n", "鈴木：賛成です。\n", "田中：賛成です。"],
    "a note": [("［＃ここから２字下げ］\n", "note"), "川の畔《ほとり》に住む。"],
    "nothing but links": ["■関連記事\n", "・冬の節電術"],
}
# Each line with its speaker.
SPEAKERS = {
    "diet": {
        "○田中（由）委員　伺います。": "田中（由）委員",
        "○国務大臣（山田太郎君）　検討します。": "国務大臣（山田太郎君）",
    },
    "spaces in names": {
        "◆山田　太郎　議員　伺います。": "山田　太郎　議員",
        "◎市長（鈴木　一郎君）直します。": "市長（鈴木　一郎君）",
    },
    "no marks": {
        "３番（佐藤君）　伺います。": "３番（佐藤君）",
        "建設課長　直します。": "建設課長",
        "　来年です。": "建設課長",
    },
    "on lines of their own": {
        "【山田委員】": "山田委員",
        "反対です。": "山田委員",
        "＜事務局＞": "事務局",
        "承知しました。": "事務局",
    },
    "an odd label": {"○山田委員　伺います。": "山田委員", "●傍聴席の声": None, "反対だ。": None},
    "a letter read out": {"○議長　届いております。": "議長", "〔書記代読〕": None, "辞任いたします。": None},
    "after the close": {"○議長　これで閉会いたします。": "議長", "本書は事務局が作成した。": None},
    "dashes": {
        "――手応えは。": None,
        "山田　十分です。": "山田",
        "――来年は。": None,
        "山田　勝ちます。\n": "山田",
        "彼は笑った。": None,
    },
    "an unmarked question": {"青木：走りました。": "青木", "目標は何ですか。": None, "森：優勝です。": "森"},
    "a short name": {"青木一郎（以下、青木）：走りました。": "青木", "森：私もです。": "森"},
    "quoted lines": {"田中「休みですか」": "田中", "佐藤「出勤です」": "佐藤", "田中「残念ですね」": "田中"},
    "chat": {"10:15\t田中\tできた？": "田中", "10:16\t佐藤\tまだです": "佐藤", "10:17\t田中\tよろしく": "田中"},
    "names with times": {
        "田中 太郎  9:05": "田中 太郎",
        "できた？": "田中 太郎",
        "森  9:06": "森",
        "まだです": "森",
        "田中 太郎  9:07": "田中 太郎",
        "了解": "田中 太郎",
    },
    "headings": {"◆特長": None, "軽いです。": None, "◆担当者": None, "総務の田中です。": None},
    "articles of a law": {"第一条　市は道を直します。": None, "第二条　市は橋を架けます。": None},
}


def parsed(texts):
    return records("sal-parse", documents(*texts))


def with_role(part):
    return (part, None) if isinstance(part, str) else part


@pytest.fixture(scope="module")
def role_cases():
    return dict(
        zip(ROLES, parsed("".join(with_role(part)[0] for part in case) for case in ROLES.values()), strict=True)
    )


@pytest.fixture(scope="module")
def speaker_cases():
    return dict(zip(SPEAKERS, parsed(map("\n".join, SPEAKERS.values())), strict=True))


@pytest.mark.parametrize("name", ROLES)
def test_roles(name, role_cases):
    record = role_cases[name]
    found = list(zip(sentences(record), (sentence.get("role") for sentence in record["sentences"]), strict=True))
    assert found == [(text.strip(), role) for text, role in map(with_role, ROLES[name])]


@pytest.mark.parametrize("name", SPEAKERS)
def test_speakers(name, speaker_cases):
    found = [
        sentence.get("speaker") for sentence in speaker_cases[name]["sentences"] if sentence.get("role") != "timestamp"
    ]
    assert found == list(SPEAKERS[name].values())


def test_declared_speakers_and_levels_are_honoured():
    meeting = {"text": "経理 (本社)：高い\n誰かの声\n件名：値上げ", "speakers": [[0, 7], [16, 18]]}
    report = {"text": "概要\n本文だ。\n■補足\n続く。", "headings": [[0, 2]], "heading_levels": [2]}
    meeting, report = records("sal-parse", [{"salsum": 1, "id": 1} | fields for fields in (meeting, report)])
    assert [s.get("speaker") for s in meeting["sentences"]] == ["経理 (本社)", None, "件名"]
    assert [s.get("level", 0) for s in report["sentences"]] == [2, 0, 3, 0]


def test_levels_are_told_by_form():
    expected = {
        ("第1章 総則", "第1節 目的", "（１）背景", "第2節 範囲", "第2章 運用"): [1, 2, 3, 2, 1],
        ("1. 序論", "1.1 背景", "1.1.1 歴史", "2. 手法"): [1, 2, 3, 1],
        ("【経過】", "■午前", "■午後", "【対策】", "付記"): [1, 2, 2, 1, 0],
    }
    found = parsed("".join(f"{line}\n第{n}の本文だ。\n" for n, line in enumerate(lines)) for lines in expected)
    assert [[s.get("level", 0) for s in r["sentences"] if s.get("heading")] for r in found] == list(expected.values())


def test_clutter_reaches_neither_summary_nor_terms():
    expected = {
        "｜水車小屋《すいしゃごや》は畔《ほとり》［＃「畔」に傍点］にある。": "水車小屋は畔にある。",
        "代表作《ひまわり》を見た。": "代表作《ひまわり》を見た。",
        "[00:01.000 --> 00:04.000] 倉庫は港区へ\n[00:04.000 --> 00:06.000] 移します。": "倉庫は港区へ移します。",
        "景気は（発言する者あり）回復します。（拍手）": "景気は回復します。",
        "図 書 館 は 2 0 2 4 年 に 開 い た 。": "図書館は2024年に開いた。",
        "市立 図書館 は 来月 から 休む 。": "市立図書館は来月から休む。",
        "この API は JSON を返すので便利である。": "この API は JSON を返すので便利である。",
    }
    assert [record["summary"] for record in records("salsum", documents(*expected))] == list(expected.values())
    page = "｜水車小屋《すいしゃごや》は畔《ほとり》にある。\n\n■関連記事\n・節電術"
    assert set(output("sal-parse | sal-keywords --to text", page).split()) == {"水車小屋", "畔"}
