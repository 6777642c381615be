"""Opposites. Word vectors put 早い next to 遅い, so the two ends of each common scale are listed here.

A lexicon unifies spellings, so one spelling of a word is enough.
"""

from collections.abc import Iterable
from typing import NamedTuple


class Scale(NamedTuple):
    high: str
    low: str
    better: int = 0  # 1 if the high end is always praise and the low end a complaint, -1 if the reverse, else 0.


SCALES = {
    "amount": Scale(
        """
        ある いる 多い 多く 多め 多数 たくさん 豊富 充実 十分 足る 足りる 揃う 見つかる 見当たる 見つける 増える
        増やす 増す 増加 増設 増員 追加 設置 設ける 作る 置く 導入 新設 発生 生じる 起きる 起こる
        付く 出る する 鳴る 欲しい 必要 要る
        """,
        """
        少ない 少なめ 不足 不十分 乏しい 欠ける 限る 減る 減らす 減少 削減 なくす 撤去
        """,
    ),
    "function": Scale(
        "効く きく 動く 作動 動作 機能 反応 起動 始動 使える 直る 直す 修理 つながる 映る できる",
        "壊れる 故障 破損 止まる 停止 不調 不具合",
        1,
    ),
    "loss": Scale("保つ 残る", "なくなる 失う 消える 抜ける 切れる 消失 喪失"),
    "quality": Scale(
        """
        良い よい いい 良好 素晴らしい 最高 素敵 満足 嬉しい うれしい ありがたい 有難い 有り難い 助かる 好き 気に入る
        感動 楽しい 面白い 楽しむ 楽しめる 喜ぶ 幸い 改善
        """,
        "悪い ひどい 最悪 不満 残念 嫌 嫌い 困る 駄目 いまいち がっかり つまらない 退屈 不快 迷惑 悪化",
        1,
    ),
    "ease": Scale(
        "便利 楽 快適 簡単 容易 スムーズ 気軽", "不便 大変 面倒 難しい 困難 つらい きつい しんどい 複雑 苦労", 1
    ),
    "clarity": Scale("分かる 明確 理解", "迷う 不明 曖昧 戸惑う ややこしい", 1),
    "manner": Scale(
        "丁寧 親切 優しい 誠実 親身 フレンドリー", "雑 不親切 無愛想 横柄 失礼 乱暴 不誠実 素っ気 いい加減", 1
    ),
    "cleanness": Scale("きれい 清潔 美しい", "汚い 汚れる 不潔 不衛生", 1),
    "taste": Scale("おいしい うまい 美味 絶品", "まずい", 1),
    "safety": Scale("安全 安心", "危ない 危険 怖い 不安 心配", 1),
    "freedom": Scale("自由 融通 気まま 柔軟", "不自由 制限 制約 縛る", 1),
    "accuracy": Scale("正しい 正確 合う", "間違う 間違える 誤る 違う ずれる", 1),
    "success": Scale("成功 勝つ 合格 好調 順調 堅調 回復 上向く", "失敗 負ける 低調 低迷 不振 厳しい 落ち込む 鈍い", 1),
    "crowding": Scale("混む 混雑 渋滞 満員 満席 満車 いっぱい 並ぶ 行列", "空く 閑散 ガラガラ", -1),
    "noise": Scale("うるさい 騒がしい やかましい", "静か", -1),
    "level": Scale(
        "高い 高め 高額 高価 割高 上がる 上げる 上昇 値上げ 値上がり 高騰 引き上げる 上回る 伸びる",
        "低い 安い 安価 割安 手頃 リーズナブル 無料 下がる 下げる 低下 下落 値下げ 引き下げる 下回る 落ちる",
    ),
    "size": Scale("広い 大きい 広々 巨大 広げる 広がる 拡大 拡張", "狭い 小さい 手狭 窮屈 細い 狭める 縮小"),
    "length": Scale("長い かかる 延ばす 延びる 延長 長引く", "短い 縮める 縮む 短縮"),
    "speed": Scale("早い 速い 迅速 素早い 早める 早まる", "遅い 遅れる 遅延 遅らせる のろい"),
    "distance": Scale("遠い 離れる", "近い 近づく 隣接"),
    "age": Scale("新しい 新鮮 最新", "古い 老朽 寂れる"),
    "heat": Scale("暑い 熱い 暖かい 温かい", "寒い 冷たい 涼しい ぬるい 冷える 冷める"),
    "light": Scale("明るい まぶしい", "暗い 薄暗い"),
    "weight": Scale("重い 重たい", "軽い"),
    "strength": Scale("強い 丈夫 頑丈 強化 強める", "弱い 弱まる もろい 緩い 甘い 緩和 弱める"),
    "hardness": Scale("硬い 固い", "柔らかい"),
    "thickness": Scale("厚い 濃い 深い 太い", "薄い 浅い"),
    "opening": Scale(
        "開く 開ける 開店 開館 営業 オープン 開放", "閉まる 閉める 閉じる 閉店 閉館 休み 休む 休業 休館 定休 閉鎖"
    ),
    "continuing": Scale("続ける 続く 継続 存続 維持 残す 再開 始める 始まる 開始", "やめる 中止 廃止 中断 終わる 終了"),
    "consent": Scale("賛成 賛同 支持 同意 歓迎 認める 許可 承認", "反対 拒否 拒む 禁止 断る 却下"),
}
# These only judge what the rest of the sentence says, unless they have a subject of their own.
VERDICTS = ("quality", "ease", "safety")
# As adverbs, these say more than their verb does.
MANNERS = ("ease", "manner", "cleanness", "freedom", "level", "speed")
# They say that a thing is wanted, and so that it is lacking.
WANTING = "欲しい ほしい 必要 要る 希望 要望 求める 望む 期待"
# Two words that differ in such a pair of characters are opposites too: 増税 and 減税, 円高 and 円安.
OPPOSITE_CHARACTERS = """
    増減 加減 上下 高低 高安 大小 多少 長短 強弱 開閉 入出 入退 始終 拡縮 軽重 明暗 新旧 前後 内外 左右 早遅 遠近
    冷暖 冷温 好悪 良悪 善悪 有無 可否 勝敗 勝負 得損 黒赤 売買 貸借 発着 昇降 乗降 進退 点消 着脱 甘辛 濃薄
"""
NEGATING_PREFIXES = "不 無 未 非"
# After a verb, these say that it is hard or easy to do.
HARD, EASY = "にくい 難い づらい 辛い がたい", "やすい 易い"


def words_of(names: Iterable[str]) -> str:
    """Both ends of these scales."""
    return " ".join(f"{SCALES[name].high} {SCALES[name].low}" for name in names)
