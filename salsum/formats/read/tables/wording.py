"""Whether a cell is worded as the name of a column, or as an answer."""

import re

from salsum.formats.read.records import USUAL_NAMES, folded
from salsum.formats.read.tables.columns import names_text

QUESTION = re.compile(r"(ください|下さい|お願いします|どうぞ|[すた]か|[?？])\W*([(（].*)?$")
REQUEST_TO_WRITE = re.compile(r"(書き|記入|入力|聞かせ|教えて|選び|回答)(ください|下さい)|ImportId|Open-Ended")
SENTENCE = re.compile(r"[。．！!]|(です|ます|ません|[っしいれ]た|ない|しい|[てで]いる)$|^(特に)?(なし|無し)$")
# A name is a noun, which ends in none of these. An answer may end in a noun, but then something is said of it.
CLAUSE = re.compile(r"(?<![思願扱違])[いるうくすむただねよ]$|から$|ので$|[がは]\w{1,8}(?<![点由件所容題望項とのろ])$")
PHRASE = re.compile(r"(?:[ぁ-ゖ][^ぁ-ゖ]*+){3}(?<![点由件望項せ])(?<!こと|ころ|いて)$")
# A code, a numbered question, or a noun for something written. Hardly any answer ends in one.
TEXT_NAME = re.compile(
    r"(?:^[a-z][a-z\d_.-]*|^(?:q|問|設問)\d.*|意見|感想|要望|内容|コメント|記[述入載事録]|レビュー|口コミ|発言|声|理由|回答|返答"
    r"|備考|その他|詳細|概要|要旨|説明|メモ|苦情|クレーム|相談|合わ?せ|質問|提案|課題|所[見感]|症状|状況|事項|項目|履歴|投稿"
    r"|メッセージ|ツイート|文|欄|[たいなるの善題満]点|(?:comment|review|message|text|answer|response|feedback)s?)"
    r"(?:など|等)?(?:[(\[【].*)?[\W\d_]*$"
)
ASKS_READER = re.compile(r"(?:ですか|ますか|ましたか|でしたか)\W*([(（].*)?$")


def reads_as_answer(cell: str) -> bool:
    cell = cell.strip()
    if QUESTION.search(cell[-100:]):
        return False
    return len(cell) > 30 or bool(SENTENCE.search(cell) or CLAUSE.search(cell))


def is_text_name(cell: str) -> bool:
    return names_text(cell) and not reads_as_answer(cell)


def is_surely_name(cell: str) -> bool:
    name = folded(cell)[-100:]
    asks = ASKS_READER.search(name) or REQUEST_TO_WRITE.search(cell)
    return name in USUAL_NAMES["text"] or bool(asks or ("、" not in name and TEXT_NAME.search(name)))
