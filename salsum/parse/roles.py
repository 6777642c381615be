"""Lines that are not content: the furniture of web pages and minutes, and code. Mail has a module of its own.

A wrong role loses content, so each pattern asks for a form that prose does not have. The patterns are strings, which
`re` compiles on first use.
"""

import re
from collections.abc import Iterator

from salsum.parse.mail import mail_roles

Roles = dict[int, str]  # By the number of the line.

MARKS = r"[\s■□◆◇▼▽▶►●○◯〇◎★☆・※→⇒»≫#*\-【\[［<＜《〈（(]*"
CLOSE = r"[\s】\]］>＞》〉）):：→»≫！!]*"
BULLETS, HEADING_MARKS = "・･•●○■□◆◇▶►→*-", "■□◆◇#"
NUMERAL = r"[\d〇一二三四五六七八九十零百]+"
SERVICE = "(?i:twitter|facebook|line|x|instagram|pocket|hatena|rss)|はてブ|はてなブックマーク|ツイッター|メール"
SHARING = (
    f"(?:この(?:記事|ページ)[をが])?(?:(?:{SERVICE}|SNS)[でに])?"
    "(?:シェア|共有|ツイート|ポスト|ブックマーク|フォロー|印刷|送る)(?:する)?"
    f"|いいね[！!]?|(?:リンク|URL)をコピー|{SERVICE}"
)
CREDIT = "(?:取材|文責?|写真|撮影|編集|(?:記事)?執筆者?|[著筆]者|ライター|聞き手|イラスト|翻訳|記事提供元?|(?i:text))"
DATE = r"\d{4}[\d年月日時分/.:\-\s（()）火水木金土]+"
NO_CLAUSE = "(?:(?![をがは？?]|から|です|ます|[たか]$)[^。])"  # A character of a phrase that is no clause.
# The forms that a whole line may have, between its marks, if it has no full stop.
UNSTOPPED = {
    "link": [
        r"(?:[^。]{0,30}[：:\s])?https?://[!-~]+",
        "[^。]{0,50}(?:公式|特設|オフィシャル)(?:サイト|ページ|ホームページ|ブログ|HP)",
        "[^。（(]{0,40}(?:は|、)(?:こちら|コチラ)(?:から|をクリック)?",
        "[^。]{0,40}(?:もっと|一覧を|続きを|詳細を|コミを|レビューを)(?:見る|読む)",
        r"(?:関連記事|関連リンク|あわせて読みたい|前の記事|次の記事)[】\]：:].+|(?:ホーム|トップ|HOME|TOP) ?[>＞›].+",
        "(?:ページの?|この)?(?:トップ|先頭|一覧|ホーム)(?:ページ)?[へに](?:戻る)?|[前次](?:の(?:記事|ページ)へ?|へ)",
    ],
    "boilerplate": [
        "(?:この記事を)?(?:シェア|ツイート)(?:する)?|この(?:記事|ページ)を共有(?:する)?|はてブ",
        rf"(?:{SHARING})(?:[\s|｜/／・]+(?:{SHARING})){{1,9}}|(?:{SERVICE}|SNS)で(?:シェア|共有|送る)(?:する)?",
        r"(?:©|Copyright\b).{0,120}|.{0,80}(?i:all rights? reserved)\.?|禁?無断転載(?:禁止)?",
        r"(?<=[（(])[cCＣ][）)](?:\s?\d{4}.{0,100}|[ -~]+(?:Inc|Ltd|LLC)\.?|.{0,60}製作委員会)",
        "スポンサード?リンク|(?i:advertisement)",
    ],
    "caption": [
        r"(?:写真|画像|図表?|表|Fig\.?|Figure) ?\d+(?:[-.－]\d+)?[\s：:.．][^。]{1,80}",
        r"(?:写真|画像)(?:[＝=】\]]|提供[：:＝=／]|は(?=イメージ|[左右]から))[^。]{1,80}",
        "[^。]{0,60}[（(](?:写真|画像|撮影|写真提供)[：:＝=／][^。]{1,30}",
        rf"▲(?![\d.]){NO_CLAUSE}{{2,80}}|[^。]{{2,80}}[^\d\s]＝\d[\d年月]{{0,8}}\d?日[^。]{{0,40}}",
    ],
    "byline": [
        rf"(?:(?:{CREDIT}|構成)[・/／&＆])*{CREDIT}\s?(?:[：:＝=／/]|by |(?<=文)・)(?!\s?\d){NO_CLAUSE}{{1,40}}",
        "[^。をがはの]{2,16}(?:記者|特派員)[）)】]",
    ],
    "timestamp": [
        rf"午[前後]{NUMERAL}時(?:{NUMERAL}分)?\s*(?:[開閉散延]会|開議|休憩|再開|・)+",
        rf"(?:(?:公開|更新|投稿|配信|最終更新)日時?[：:\s]*{DATE})+|{DATE}:\d\d ?(?:配信|更新|公開)",
    ],
    "procedure": [rf"(?:本日の)?会議に付した[事案]件|議事日程(?:\s?第{NUMERAL}号)?|第{NUMERAL}委員会室"],
    "attendance": [
        r"(?:出席|欠席|傍聴|陪席)(?:者|委員|議員)[\s：:（(】].*|(?:出席|欠席)[：:】].+",
        rf"参加者[：:】]\s?(?![\d約]){NO_CLAUSE}+",
    ],
}
FORMS = "|".join(f"(?P<{role}>{'|'.join(forms)})" for role, forms in UNSTOPPED.items())
DIRECTION = (
    r"[〔［\[（(][^。]{0,60}(?:登壇|降壇|[退着離復]席|[入退]場|[入退]室|起立|挙手|[朗代]読|黙[祷禱とう]+|点呼|点検|配[布付]|[閉開]鎖|[投開]票"
    r"|(?:別冊|別紙|の部)参照|表省略|に掲載|速記(?:中止|開始)|音楽|BGM|沈黙|一同笑い?|休憩|再開|多数|全員)[〕］\]）)]"
)
NUMBERED_CAPTION = r"(?:写真|画[像面]|図表?|表) ?\d+(?:[-.－]\d+)?[　：:](?![はにのをがで]).{1,100}$"
NOTICE = (
    r"(?:当|この|本|弊社の?)(?:ウェブ|Web)?サイト.{0,60}(?:Cookie|cookie|クッキー).{0,20}(?:使用|利用)(?:して(?:い|おり)|し)ます。.{0,160}"
    r"|.{0,40}無断(?:での?)?(?:転載|複製).{0,20}(?:禁じます|禁止します|禁止されています|お断りします)。"
    r"|※?(?:写真|画像)はイメージです。|この記事が気に入ったら.{0,40}"
)
LINK_HEADING = (
    "(?:関連|おすすめ|オススメ|人気|新着|注目|最新)の?(?:する)?(?:記事|リンク|サイト|ニュース|ページ|エントリー?)(?:一覧|ランキング)?|関連情報"
    "|(?:参考|外部)(?:リンク|サイト|URL)|[あ合併]わ?せて読みたい(?:記事)?|こちら(?:の記事)?も(?:おすすめ|オススメ|どうぞ|読まれています)"
    "|アクセスランキング|よく読まれている記事|.{0,40}の記事をもっと見る"
)
ROLL_HEADING = (
    r"(?:(?:出席|欠席|参加|傍聴|陪席)(?:者|委員|議員|説明員|理事者|職員|政府委員|国務大臣)|委員外の出席者|.{0,30}出席した(?:者|事務局職員).{0,6}"
    rf"|事務局職員出席者)(?:[\s（(]*{NUMERAL}[名人])?"
)
# A few short words, or longer ones with titles, that are neither a clause nor an item of the agenda.
NAMES = (
    r"(?!\d+[.．\s]|【|.*(?:[。をがはに]|議[題事]|事件|日程|[：:]\s*\d))"
    r"(?:.{2,6}|.*(?:さん|[氏長員様名局課部]\b|[、,，\s]).*)"
)
CODE = (
    r"(?:[$%] [a-z]|>>> |#include|#!/|import [\w.{]+.{0,40}$|from [\w.]+ import ).*"
    r"|(?:def|class|function|func|fn) \w+.*[:{]|(?:const|let|var|return) [ -~]+|[ -~]*(?:[;{}]|\w\([ -~]*\):)"
    r"|[\w.\[\]]+ [-+]?= [ -~]+|[a-z_][\w.]*\([ -~]*\)|</?[a-z][ -~]*>"
)
MARKED_FORM = f"{MARKS}+(?:(?P<links>{LINK_HEADING})|(?P<roll>{ROLL_HEADING})|{FORMS}){CLOSE}"
INTRODUCTION = (
    r"以下|次[のにをは]|下記|[と通]お?り|[\d二三四五六七八九][つ点個件]|まとめ|ポイント|課題|要望|お願い|ください"
    r"|[^。！？」）)]$"
)
SHORTEST_ARTICLE = 6  # In sentences.
NOTICE_WORDS = ("ookie", "クッキー", "無断", "イメージです", "気に入ったら")
LONGEST_LINE, LONGEST_LINK, FEWEST_NAMES = 200, 120, 3


def line_roles(text: str, lines: list[str], gaps: list[bool]) -> Roles:
    """`gaps` tells which lines follow a blank one."""
    roles = mail_roles(text, lines, gaps)
    if "```" in text:
        roles |= dict.fromkeys(fenced(lines), "code")
    if "底本：" in text or "記号について】" in text:
        roles |= dict.fromkeys(aozora_notes(lines), "note")
    noticed = any(word in text for word in NOTICE_WORDS)
    for number, line in enumerate(lines):
        if number in roles:
            continue
        if noticed and re.fullmatch(NOTICE, line):
            roles[number] = "boilerplate"
        elif line[0] in "写画図表" and re.match(NUMBERED_CAPTION, line):
            roles[number] = "caption"
        elif line[-1] not in "。．、」？" and len(line) <= LONGEST_LINE:
            roles |= unstopped(lines, gaps, number)
    return dict.fromkeys(closing_links(lines, gaps), "link") | roles


def unstopped(lines: list[str], gaps: list[bool], number: int) -> Roles:
    """The role of a line with no full stop, and of those that it heads."""
    line = lines[number]
    if line[-1] == "君" and sum(near[-1] == "君" for near in lines[max(number - 2, 0) : number + 3]) >= FEWEST_NAMES:
        return {number: "attendance"}
    if line[0].isascii() and re.fullmatch(CODE, line, re.ASCII):
        return {number: "code"}
    if line[0] in "〔［[（(" and re.fullmatch(DIRECTION, line):
        return {number: "direction"}
    match form.lastgroup if (form := re.fullmatch(MARKED_FORM, line)) else None:
        case None:
            return {}
        case "links":
            return dict.fromkeys([number, *links(lines, gaps, number + 1)], "link")
        case "roll":
            return dict.fromkeys([number, *roll(lines, gaps, number + 1)], "attendance")
        case role:
            return {number: role}


def links(lines: list[str], gaps: list[bool], first: int) -> Iterator[int]:
    """The titles under a heading such as 関連記事. They go on as the first does: as a list, or line by line."""
    for number in range(first, len(lines)):
        line, bullet = lines[number], lines[first][0]
        heads_prose = number + 1 < len(lines) and lines[number + 1].endswith("。")
        listed = line[0] == bullet and bullet in BULLETS
        parted = number > first and gaps[number] and (heads_prose or not gaps[first] or bullet in BULLETS)
        loose = not (parted or line[0] in HEADING_MARKS or bullet in HEADING_MARKS)
        if len(line) > LONGEST_LINK or line.endswith("。") or not (listed or loose):
            return
        if line[0] in HEADING_MARKS and heads_prose:
            return
        yield number


def closing_links(lines: list[str], gaps: list[bool]) -> range:
    """A list that stands apart at the end of an article. A list of the author's own points would be introduced."""
    first = next((n + 1 for n in reversed(range(len(lines))) if lines[n][0] != "・" or lines[n][-1] == "。"), 0)
    if first == len(lines) or not gaps[first] or any(line[0] == "・" for line in lines[:first]):
        return range(0)
    article = sum(line.count("。") for line in lines[:first]) >= SHORTEST_ARTICLE
    introduced = re.search(INTRODUCTION, "。".join(lines[first - 1].rsplit("。", 2)[-2:]))
    return range(first, len(lines)) if article and not introduced else range(0)


def roll(lines: list[str], gaps: list[bool], first: int) -> Iterator[int]:
    """The names under a heading such as 出席委員."""
    for number in range(first, len(lines)):
        line = lines[number]
        parted = (number > first and gaps[number]) or line[0] in HEADING_MARKS
        if not (line.endswith("君") or (not parted and re.fullmatch(NAMES, line))):
            return
        yield number


def fenced(lines: list[str]) -> Iterator[int]:
    fences = [number for number, line in enumerate(lines) if line.startswith("```") and line.count("```") == 1]
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        yield from range(opening, closing + 1)


def aozora_notes(lines: list[str]) -> Iterator[int]:
    """The key to the notation, between two rules, and the colophon."""
    rules = [number for number, line in enumerate(lines) if line.startswith("-----")]
    if len(rules) > 1 and lines[rules[0] + 1].endswith("記号について】"):
        yield from range(rules[0], rules[1] + 1)
    colophon = next((number for number, line in enumerate(lines) if line.startswith("底本：")), len(lines))
    if any(line.startswith(("入力：", "校正：")) for line in lines[colophon:]):
        yield from range(colophon, len(lines))
