"""Words that weaken or limit a claim, so that it says more without them."""

import re

from salsum.japanese.cues import Cues

# Nouns that make what modifies them a guess or a plan. They are its head, so they always stay with it.
GUESSES = """
    疑い 容疑 嫌疑 疑惑 見込み 見込 見通し 可能 恐れ おそれ 虞 予定 方針 意向 計画 見方 模様 予想 予測 推定 推測 説
    噂 うわさ
"""
MAYBES = "おそらく 恐らく たぶん 多分 きっと どうやら"
HEDGES = f"""
    {MAYBES} もし もしも 仮に たとえ ほぼ ほとんど 殆ど おおむね 概ね およそ 約
    必ずしも 一部 原則 基本 通常 一般 多く 主に 事実 実質 一時 暫定 当初 かつて 将来 仮 いわゆる 一見 危うい 最悪 平均
    当面 部分 もともと 元々 本来 従来 以前 当時 やや 少し 多少 時々 ときどき たまに しばしば なんとか 一応 試験 段階
"""
# They say that a thing is not what it is called.
PRETENCES = "偽 架空 自称 未遂"
LIMITS = "だけ のみ しか 以外 限る 除く 限定 ごと あたり 当たり 比べる 比較 比 にとって うち そのうち 累計 延べ"
BOUNDS = "以上 以下 未満 以内 以降 まで より"  # They limit a rule, but of an event they are mere detail.
# A record or a total, which holds only among certain things.
EXTREMES = """
    最も 一番 最大 最小 最高 最低 最多 最少 最古 最初 最後 最長 初 初めて 唯一 ぶり 位 番目 目 連続
    すべて 全て 全員 それぞれ ともに
"""
# A report by the press may be given as a fact. What any other source says is only its claim.
PRESS = re.compile(
    "新聞|通信|報[道知]|[日新]報|放送|テレビ|ニュース|スポーツ|各[社紙]|気象|ロイター|nhk|cnn|bbc|[afjt]nn|afp"
)
# In a remark in brackets, any of these makes it a reservation: （税抜）.
RESERVATIONS = Cues(
    {
        "reservation": ", ".join(
            [
                *f"{GUESSES} {HEDGES} {LIMITS} 未満 以内 ただし 但し 場合 ない ぬ 仮称".split(),
                "税別",
                "税 抜",
                "税 抜き",
            ]
        )
    }
)

# A source with one of these words gives only someone's side of the story.
HEARSAY = "話 証言 供述 主張 言い分 関係 筋 噂 うわさ 週刊 説 目撃 被告 容疑 原告 訴状 起訴 弁護 友人 知人"
