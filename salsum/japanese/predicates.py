"""Kinds of predicate."""

from salsum.japanese.scales import VERDICTS, words_of

# They state how things are, and are no act.
STATES = "ある ない いる 要る できる 出来る 分かる わかる 異なる 違う 似る"
# They mean little without the phrase before them.
LIGHT_PREDICATES = "する なる ある いる ない できる 思う 感じる 見える 呼ぶ 考える"
# Verbs that serve as particles: を受けて is no statement.
PARTICLE_VERBS = """
    よる 対する 関する 通じる 通す おく 伴う ともなう 基づく もとづく 受ける 加える 含める 含む 比べる 比較 はじめる
    始める つく 向ける めぐる 巡る 除く 従う したがう 応じる 経る 続く あたる 当たる 踏まえる かける わたる
    渡る 限る 問う かかわる 関わる 拘る 先立つ 沿う 合わせる あわせる つれる 代わる 反する 介す 介する もつ とる 言う
    いう 見る みる 記念
"""
# With these an event is held.
STAGING = "行う 行なう 開く 開催"
# Verbs that say no more of a noun than that it took place.
OCCURRING = f"{STAGING} 実施 果たす 発生 起きる 起こる ある する"
# They report speech or thought after と.
SAYING = "発表 述べる 話す 語る 説明 主張 表明 報じる 伝える 報告 指摘 答える 言う 思う 考える 判断 強調"
# Only the police or a court does these.
ENFORCING = "逮捕 送検 起訴 補導 摘発 捜索 言い渡す"
# The press does these.
PUBLISHING = "報じる 報道"
# With these a reviewer sets the scene.
VISITING = "利用 宿泊 泊まる 行く 来る 訪れる 訪問 伺う 向かう 立ち寄る 寄る 予約 購入 買う 選ぶ"
# They give a name or a definition.
NAMING = "呼ぶ いう 言う 称する 指す 定義 意味 名づける 名付ける"
# They give the writer's opinion.
OPINION_WORDS = """
    思う 思える 考える 感じる 信じる 願う 望む 求める 存じる 期待 希望 要望 主張 提案 懸念 確信 痛感 望ましい 印象 疑問
"""

DISPUTING = "否定 否認 撤回 訂正 反論 打ち消す"
THINKING = "思う おもう 感じる 考える"
# These pass judgement, and say nothing of what happened.
JUDGEMENTS = (
    words_of(VERDICTS).replace(" 改善", "")
    + """
    常識 非常識 極まる 腑 納得 許せる 腹 呆れる あきれる 驚く びっくり 悲しい 情けない 不愉快 もったいない 疲れる
    おすすめ オススメ 甲斐 すてき 興味深い
"""
)
