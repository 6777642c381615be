"""The set phrases that run a meeting. They are patterns over a sentence's letters, since roles are given before words.

They are strings, which `re` compiles on first use, since most texts are no minutes.
"""

import re

CHAIR = r"(?:議長|(?<!教育)(?<!選挙管理)委員長|座長|会長|司会者?|主査|進行役?)(?:代[理行])?(?:[（(].*|[\s）)].*)?$"
DO = "(?:を|と)?(?:いた|致)?(?:し|させていただき)"
WILL = "(?:ます|たいと(?:思い|存じ)ます)"
BUSINESS = (
    "(?:会議|委員会|審議会|定例会|臨時会|議事|質疑|質問|討論|審[査議]|日程|採決|表決|投票箱?|開票|互選|選[挙任]|指名|議題"
    "|聴取|開陳|について調査(?:・?検討)?)"
)
CONDUCT = "|".join(
    [
        f"(?:[開閉散延]会|休憩|採決|議題|お諮り|紹介|聴取|用紙を配[布付]|[議場箱]を(?:閉鎖|点検)|(?:朗読|説明|報告)[はを]省略){DO}{WILL}",
        f"{BUSINESS}[をはにへ][^。]{{0,12}}(?:開き|閉じ|始め|進め|続け|入り|移り|行い|終わり|(?:再開|続行|終[了結]){DO}){WILL}",
        f"(?:{BUSINESS}|発言|説明|報告|紹介|答弁|挨拶|あいさつ)[はをが](?:これをもって|以上で|全部)?(?:終わり|(?:終[了結]|議了){DO})(?:ます|ました)",
        f"(?:発言|質問|質疑|登壇|これ)を(?:順次)?(?:許し|許可{DO})ます",
        f"(?:発言|起立|挙手|着席|登壇|静粛|お着き|了承|朗読|答弁|説明|報告|点呼)[をに]?(?:願い|求め|お願い{DO}|いたさせ)ます",
        "(?:投票|立ち?会い|申し?出|移動|提出)を?(?:願い|お願いいたし)ます|申し?出があります",
        "^(?:どうぞ)?よろしく.{0,8}お願い(?:いた)?します",
        "^(?:どうも)?(?:ありがとうございま|(?:ご苦労|お疲れ)[さ様]ま?で)(?:す|した)",
        "(?:異議|異状|漏れ|質疑|討論|発言|意見)[はも]?(?:なし|ないもの|がないもの)と認めます",
        "(?:異議|漏れ|質[疑問]|討論|発言|意見)(?:等|など)?[はが]?(?:あり|ござい)ま(?:せん|す)(?:でしょう)?か",
        "(?:起立|挙手|賛成)(?:者?[多少]数|全員|総員)(?:と認めます|であります|です|でございます)?",
        "定足数に達して[^。]{0,20}|(?:お手元|配[布付])[^。]{0,20}(?:とおり(?:です|であります|でございます)|してあります)",
        "(?:あいさつ|挨拶)が(?:あり|ござい)ます|(?:について|のため)申し上げます|(?:方法は)?いかが(?:いた)?しましょうか",
        "^(?:再開|休憩前に引き続き)[^。]{0,12}ます|^(?:それでは|では|はい)?、?(?:どうぞ|よろしいですか|よろしいでしょうか)",
        "^[^。をがは]{0,40}(?:君|さん|[議委]員|[部課局市区町村育]長|知事|大臣|参考人|事務局)(?:、?どうぞ|、?お願いします)?",
    ]
)
# What anyone may say to take or yield the floor. One that names its topic is content.
FLOOR = (
    "^(?!.*(?:関する|ついての|係る))(?:[^。、]{0,20}[、の])?(?:[^。、]{0,12}の)?(?:[ご御]?(?:再?質問|質疑)|お尋ね)"
    "(?:に|について|につきまして|に対し)、?(?:順次)?"
    "(?:お答え|[ご御]?答弁)を?(?:(?:いた)?し|申し上げ|させていただき)ます"
    "|^(?:それでは、?)?(?:お答え|[ご御]答弁)を?(?:(?:いた)?し|申し上げ|させていただき)ます"
    "|^(?:以上で|以上をもちまして|これで)、?(?:私の)?(?:一般|代表)?(?:質問|質疑|答弁)を終わります|^[ご御]?異議(?:なし|ありません)"
)
FLOOR_WORDS = ("お答え", "答弁", "を終わります", "異議")
# A decision, something that is to happen after the meeting, or the name of the next matter.
SUBSTANCE = (
    "(?:決定|可決|否決|採択|承認|同意|認定|当選|選任|(?<![採表])決)(?:いた|され|し|とな)[しり]?ま"
    "|来[週月年]|次回|までに|[^、]{4}(?:を(?:一括して)?議題|についてお諮り)"
)
OBJECTION = "(?:が、)?(?:これに)?[ご御]?異議(?:あり|ござい)ませんか"
AS_PROPOSED = "(?:そのよう|さよう|そのとおり)に?、?(?:決|取り計ら|させて|いたし)"
STOP = "[。．？?]?$"
CONDUCTING, TAKING_FLOOR = f"(?:{CONDUCT}){STOP}", f"(?:{FLOOR}){STOP}"
LONGEST_PHRASE = 50


def is_chair(speaker: str) -> bool:
    return bool(re.search(CHAIR, speaker))


def is_conduct(sentence: str) -> bool:
    """Whether a chair's sentence only runs the meeting. One that announces a decision does more."""
    return bool(
        re.compile(CONDUCTING).search(sentence, len(sentence) - LONGEST_PHRASE) and not re.search(SUBSTANCE, sentence)
    )


def is_floor_phrase(sentence: str) -> bool:
    return len(sentence) <= LONGEST_PHRASE and bool(re.match(TAKING_FLOOR, sentence))


def chairs_procedure(said: list[str]) -> list[bool]:
    """For each of the chair's sentences. Where it says only そのように決定, the motion is what was decided."""
    procedure, motion = list(map(is_conduct, said)), None
    for number, sentence in enumerate(said):
        if "異議" in sentence and (objection := re.search(OBJECTION, sentence)):
            motion = number if objection.start() or not number else number - 1
        elif motion is not None and re.search(AS_PROPOSED, sentence):
            proposed = re.sub(OBJECTION + STOP, "", said[motion])
            procedure[number] = procedure[motion] = is_conduct(proposed)
            motion = None
    return procedure
