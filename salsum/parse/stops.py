"""Where a paragraph's punctuation ends its sentences."""

import re

LONGEST_QUOTATION = 400  # A longer one is split into its sentences, or no summary could hold any of it.

PARTNERS = dict(zip("」』）)】〕》〉”｣］]", "「『（(【〔《〈“｢［[", strict=True))
OPENERS, CLOSERS = "".join(PARTNERS.values()), "".join(PARTNERS)
STOPS = "。｡．.！？!?"
EMOJI = "\U0001f300-\U0001faff☀-☄☹-☻♡♥♪♫✨❗❤⭐"
ARMS = "mｍvＶ＼／/\\\\ヽノ٩۶ﾉ"
# A face may have arms, as in m(_ _)m, and a letter for its eyes or mouth, as in (^o^) and (T_T).
FACE = (
    rf"(?:[{ARMS}]?[(（](?:(?:苦|爆)?[笑泣怒汗涙]|(?=[^)）]{{0,8}}[\^＾´｀`ω∀▽дД_＿;；≧><＞＜°ﾟ])"
    rf"(?:[oOｏTＴvxm]|(?!\w)[^()（）]|[_ωдДﾟεσ]){{2,10}})[)）](?:[{ARMS}](?![!-~ァ-ヶー]))?|[\^＾]_?[\^＾][;；]?)"
)
# These two are compiled on first use. A tail is whatever may follow a stop and still belong to its sentence.
FLOURISH = f"(?:[{EMOJI}\ufe0f\u200d]|{FACE})+"
TAIL = f"(?:[{STOPS}{EMOJI}\ufe0f\u200d]|{FACE})*"
MARKS = f"{STOPS}{re.escape(OPENERS + CLOSERS)}{EMOJI}…‥^＾"
# Most of a text has no say in where sentences end: that includes decimals, and brackets with no mark inside.
UNEVENTFUL = re.compile(
    f"(?:[^{MARKS}・]++|・(?!・)|「[^{MARKS}]*+」|(?<![ぁ-ゖ{ARMS}])[(（][^{MARKS}]*+[)）]|(?<=[0-9])[.](?=[0-9]))*"
)
ELLIPSIS = r"[…‥]+|[・.．]{2,}"
# An ellipsis is a pause, unless it follows a form that ends a sentence.
BEFORE_ELLIPSIS = (
    r"(?:です|ます|ません|ください|でしょう|[しっれ]た|残念)[かねよ]?$|(?:です|ます|した|ません)(?:が|けど)$"
)
# Katakana words that are exclaimed, so that a ！ after one is no part of a name.
CRY = (
    "(?:オススメ|サイコー|サイアク|ダメ|ビックリ|ガッカリ|ラッキー|グッド|ナイス|チェック|スタート|オープン|ゲット"
    "|ショック|ヤバイ|スゴイ)$"
)
PLAIN_STOP = re.compile("。(?:$|(?=[ァ-ヶ一-鿿0-9あ-つ])(?![がっ]))")
PARTICLE = (
    r"[、，,]|という[^のこわ]|といった|とのこと|って|(?:と|の|を|が|は|に|も|で|など|とは|とも|との)(?![ぁ-ゖ、，,])"
)
# What shows that the sentence goes on: after 。, after ！ or ？ or an emoji, and after a closed quotation.
ON_AFTER_PERIOD = re.compile(f"(?![でも]|と同時|とは言)(?:{PARTICLE})")
ON_AFTER_CRY = re.compile(f"{PARTICLE}|と(?!ても|ころ|にかく|りあえず|くに|もかく|ちゅう|なり|はいえ)|みたい|なんて|を")
ON_AFTER_QUOTATION = re.compile(
    r"(?:[、，]?\s*「[^「」]{0,400}」){0,8}(?:[、，,。｡．.]|\s*[とっ]|[のをがはにもでやなだ])"
)
NO_SENTENCE = re.compile(
    r"(?:^|\s)(?:[0-9０-９.．]{1,8}|[A-ZＡ-Ｚ]|Mrs?|Ms|Dr|Prof|St|No|Fig|vs|al|pp?|Inc|Co|Ltd"
    r"|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|\S*[.．]\w)$"
)
NEXT = re.compile(r"\s*")


def sentence_ends(text: str, start: int, end: int) -> list[int]:
    """Where the sentences of a paragraph end. A stop between a pair of brackets ends none."""
    ends, opened, at = [start], list[int](), start
    while at < end and (here := skip(UNEVENTFUL, text, at, end)) < end:
        sign, at = text[here], here + 1
        if PLAIN_STOP.match(text, here, end):
            ends.append(at)
        elif sign in "…‥・.．" and (dots := re.compile(ELLIPSIS).match(text, here, end)):
            at = skip(re.compile(TAIL), text, dots.end(), end)
            if trails_off(text, here, dots.end(), at, end):
                ends.append(at)
        elif sign in STOPS:
            at = skip(re.compile(TAIL), text, at, end)
            if stops_sentence(text, max(ends[-1], here - 16), here, at, end):
                ends.append(at)
        elif sign in PARTNERS:
            if opened and text[opened[-1]] == PARTNERS[sign] and here - opened[-1] <= LONGEST_QUOTATION:
                close_pair(text, ends, opened.pop(), at, end)
            elif ends[-1] == here > start:
                ends[-1:] = [] if ON_AFTER_QUOTATION.match(text, at, end) else [at]
        elif flourish := flourish_at(text, start, here, end):
            at = skip(re.compile(TAIL), text, flourish.end(), end)
            if text[flourish.start() - 1] not in "をがはにのとも" and not ON_AFTER_CRY.match(text, at, end):
                ends.append(at)
        elif sign in OPENERS:
            opened.append(here)
    return [*ends[1:], end]


def flourish_at(text: str, start: int, sign: int, end: int) -> re.Match[str] | None:
    """The faces and emoji at this sign, if they follow hiragana, as they would at the end of a sentence."""
    first = sign - (text[sign - 1] in ARMS)
    return re.compile(FLOURISH).match(text, first, end) if first > start and "ぁ" <= text[first - 1] <= "ゖ" else None


def trails_off(text: str, dots: int, after_dots: int, after: int, end: int) -> bool:
    """Whether an ellipsis, with the stops and faces that follow it up to `after`, ends a sentence."""
    if text.startswith(("。", "｡"), after_dots):
        return not ON_AFTER_PERIOD.match(text, after, end)
    spaced = text[dots] in ".．" and text[after : after + 1].isspace()
    final = after > after_dots or spaced or re.search(BEFORE_ELLIPSIS, text[max(dots - 6, 0) : dots])
    return bool(final and not text.startswith(("の", "など"), after) and not ON_AFTER_CRY.match(text, after, end))


def close_pair(text: str, ends: list[int], opener: int, after: int, end: int) -> None:
    """Take back the ends inside the brackets. 「…。」 that opens a sentence is one, unless a particle follows."""
    finished = ends[-1] == after - 1
    while ends[-1] > opener:
        ends.pop()
    if finished and skip(NEXT, text, ends[-1], opener) == opener and not ON_AFTER_QUOTATION.match(text, after, end):
        ends.append(after)


def stops_sentence(text: str, start: int, stop: int, after: int, end: int) -> bool:
    sign, before, following = text[stop], text[start:stop], text[after : min(after + 1, end)]
    if sign in "。｡":
        return not ON_AFTER_PERIOD.match(text, after, end)
    if sign in ".．":
        inside_word = (is_latin(following) or following == "'") and (sign == "." or is_latin(before[-1:]))
        return not (inside_word or NO_SENTENCE.search(before) or ON_AFTER_PERIOD.match(text, after, end))
    in_name = sign.isascii() and after == stop + 1 and "!" <= before[-1:] <= "~" and not following.isspace()
    return not (
        in_name or ON_AFTER_CRY.match(text, after, end) or inside_name(before, sign, text[after : min(after + 40, end)])
    )


def inside_name(before: str, sign: str, rest: str) -> bool:
    """Whether a ！ is that of a name such as ハロー!プロジェクト: between two nouns of one script, in mid-sentence."""
    if sign not in "!！" or not rest or before.endswith("Yahoo"):
        return before.endswith("Yahoo")
    if is_latin(before[-1:]):
        return bool(re.match(r"(?: ?[A-Z][A-Za-z]*!?){1,4}[がのはをにともで、]", rest))
    word = re.search("[ァ-ヶー]{2,}$", before)
    if (
        not word
        or re.search(CRY, word[0])
        or not re.match("[ァ-ヶー]{2,}[一-鿿]{0,4}[がのはをにともでへや、」』]", rest)
    ):
        return False
    # A word that opens its sentence or follows a subject may well be an exclamation, unless its mark is narrow.
    return sign == "!" or before[: word.start()][-1:] not in ("", *"がはもてでり")


def is_latin(character: str) -> bool:
    return character.isalnum() and (character.isascii() or "０" <= character <= "ｚ")


def skip(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    match = pattern.match(text, start, end)
    return match.end() if match else start
