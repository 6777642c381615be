"""Answers that only say that there is nothing to say: 特になし, 困ったことはありません, わからない."""

import re

import numpy as np

from salsum.columns.groups import Mask
from salsum.document.batch import Batch
from salsum.japanese.polarity import denials

# What a non-answer says that there is none of, and the verbs that it says so with.
NOTHING_TO_REPORT = """
    問題 不便 不満 不自由 不具合 意見 要望 希望 感想 回答 コメント 該当 記入 理由 現状 現在 今 今回
    特 特別 特段 特記 事項 点 気 さ 困る 困り 感じる 思う
    思いつく 思い付く 思い当たる 浮かぶ 思い浮かぶ 見当たる 分かる わかる 求める 無い ござる
"""
# The tokenizer misreads these when they stand alone, or have a slip of the finger after them.
STOCK_ANSWER = re.compile(
    r"\W*(?:(?:特に?|とくに?|別に)\W*(?:な[しい]|無|ナシ|あり?ま)[ぁ-ん]{0,4}|なし|ナシ|無し?|特に|ー+|n/?a|none|no)?\W*",
    re.IGNORECASE,
)
LONGEST_STOCK_ANSWER = 20


def non_answers(batch: Batch) -> Mask:
    """For each document."""
    tokens, documents = batch.tokens, batch.tokens_by_document
    says_more = documents.any(tokens.content & ~tokens.among(NOTHING_TO_REPORT.split()))
    stock = [
        len(own.text) <= LONGEST_STOCK_ANSWER and bool(STOCK_ANSWER.fullmatch(own.text)) for own in batch.documents
    ]
    return np.array(stock, bool) | (documents.any(denials(batch.bunsetsu)) & ~says_more)
