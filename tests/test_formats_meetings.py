"""Transcripts and mail."""

import json
from email.message import EmailMessage

import pytest
import support
from test_formats import fault, in_empty_folder, records  # noqa: F401

TURNS = "司会：倉庫は九月に港区へ移転します。\n山田 太郎：費用は？"
TEAMS = """WEBVTT

NOTE 自動で作成

a1/1-0
00:00:05.000 --> 00:00:09.000 align:start
<v 司会>倉庫は九月に
港区へ</v>

00:09.000 --> 00:11.000
<v.loud 司会>移転<i>します</i>。</v><v 山田 太郎>費用は&#xFF1F;
"""
ZOOM = """1
00:00:05,000 --> 00:00:09,000
司会: 倉庫は九月に港区へ

2
00:00:09,000 --> 00:00:11,000
{\\an8}司会: 移転します。
3
00:00:11,000 --> 00:00:12,000
[山田 太郎]: 費用は？
"""
SAID = [("司会", "倉庫は九月に港区へ"), ("司会", "移転します。"), ("山田 太郎", "費用は？")]


def meeting(name, content, **options):
    [record] = records(name, content, **options)
    return record["text"], [record["text"][start:end] for start, end in record.get("speakers", [])]


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.vtt", TEAMS, {}),
        ("a.txt", TEAMS.replace("\n", "\r\n").encode("utf-8-sig"), {}),
        ("a.srt", ZOOM.encode("cp932"), {}),
        ("a", ZOOM, {}),
        ("a.json", json.dumps({"segments": [{"start": 0, "speaker": s, "text": t} for s, t in SAID]}), {}),
        ("a.tsv", "start\tend\tspeaker\ttext\n" + "".join(f"0\t1\t{s}\t{t}\n" for s, t in SAID), {}),
        ("a.csv", "発言者,発言\n" + "".join(f"{s},{t}\n" for s, t in SAID), {"speaker_field": "発言者"}),
        ("a", "\n".join(json.dumps({"by": {"name": s}, "text": t}) for s, t in SAID), {"speaker_field": "by.name"}),
    ],
    ids=["teams", "teams as text", "zoom", "zoom unnamed", "whisper json", "whisper tsv", "table", "objects"],
)
def test_every_transcript_gives_the_same_turns(name, content, options):
    assert meeting(name, content, **options) == (TURNS, ["司会", "山田 太郎"])


def cues(*texts):
    return "WEBVTT\n\n" + "".join(f"00:01.000 --> 00:02.000\n{text}\n\n" for text in texts)


def test_cues_with_no_stop_break_only_where_a_sentence_ends():
    content = cues("倉庫は九月に", "移転します", "費用は高いです", "が払えます", "が払えます", "注意: 雨です")
    assert meeting("a.vtt", content) == ("倉庫は九月に移転します\n費用は高いですが払えます\n注意: 雨です", [])


def test_unnamed_words_are_nobodys():
    [record] = support.records("sal-parse", cues("<v 司会>始めます。", "反対です。", "<v 経理>賛成です。"))
    assert [sentence.get("speaker") for sentence in record["sentences"]] == ["司会", None, "経理"]


def test_a_transcript_that_lacks_what_it_needs_is_refused():
    assert "--from text" in fault("a.srt", "倉庫は移転します。")
    assert "--speaker-field" in fault("a", '{"text": "はい。"}', speaker_field="who")


def mail(body, **form):
    message = EmailMessage()
    message["Subject"] = "配送の遅れについて、長い件名が折り返されても一続きに読めるかどうか"
    message.set_content(body, **form)
    return message


@pytest.mark.parametrize("form", [{"cte": "base64"}, {"cte": "quoted-printable"}, {"charset": "iso-2022-jp"}])
@pytest.mark.parametrize("name", ["a.eml", "a"])
def test_mail_gives_its_subject_and_one_copy_of_its_body(name, form):
    message = mail("商品が届きません。\n", **form)
    message.add_alternative("<p>商品が届きません。</p>", subtype="html")
    message.add_attachment("添付です。", filename="a.txt")
    [record] = records(name, message.as_bytes())
    assert (record["title"], record["text"]) == (message["Subject"], "商品が届きません。\n")


def test_html_mail_marks_what_it_quotes():
    message = mail(
        '<div>承知しました。</div><blockquote type="cite">明日です。<br>来ますか。</blockquote>', subtype="html"
    )
    assert records("a.eml", message.as_bytes())[0]["text"] == "承知しました。\n\n> 明日です。\n> 来ますか。"


def test_old_mail_with_windows_characters_and_an_mbox():
    head = b"From a@example.com Mon Jan  4 10:00:00 2021\nSubject: =?ISO-2022-JP?B?GyRCLSEbKEI=?=\n"
    message = head + b"Content-Type: text/plain; charset=ISO-2022-JP\n\n\x1b$B-!|b\x1b(B\n"
    found = records("a.mbox", message * 2)
    assert [(r["id"], r["title"], r["text"]) for r in found] == [(f"a.mbox:{n}", "①", "①髙\n") for n in (1, 2)]
