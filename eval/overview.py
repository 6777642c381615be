"""The READMEs' figures, from the reports and the race in FOLDER.

usage: overview.py FOLDER en|ja
"""

import sys
from pathlib import Path

from tables import read, short

ROUGE, POINTS, BELONG = ("rouge1@content", "recall"), ("points@40", "match"), ("belong@40", "share")
# Each row's report, figure and peer, then its name in English and Japanese.
ROWS = (
    ("papers/quality", ROUGE, "sumy", "Papers", "論文"),
    ("wiki/quality", ROUGE, "sumy", "Wikipedia", "Wikipedia"),
    ("news/quality", ROUGE, "lead", "News", "ニュース"),
    ("blogs/quality", ROUGE, "sumy", "Web articles", "Web 記事"),
    ("headlines/headline", ROUGE, "first", "Headlines of news", "ニュースの見出し"),
    ("troubles/digests", POINTS, "k-means", "Digest: a coder's points found", "ダイジェスト：論点の一致"),
    (
        "troubles/digests",
        BELONG,
        "k-means",
        "Digest: answers under the right point",
        "ダイジェスト：正しく分類された回答",
    ),
)
LANGUAGES = ("en", "ja")
PEERS = {
    "sumy": ("sumy's LexRank", "sumy の LexRank"),
    "lead": ("The first sentences", "先頭の文"),
    "first": ("The first sentence, shortened", "先頭の文を短縮"),
    "k-means": ("k-means on word vectors", "単語ベクトルの k-means"),
}
HEADER = ("| | salsum | Peer | Its figure |", "| | salsum | 比較対象 | その値 |")
SPEED = (
    "On news, `salsum` takes {news} of the CPU time of sumy's LexRank. On papers, the pipe takes {papers} of it. "
    "One article takes {cold} s from a cold start.",
    "CPU 時間は sumy の LexRank に対して、ニュースで {news} 倍（`salsum`）、論文で {papers} 倍（パイプ）です。"
    "記事一本なら起動を含めて {cold} 秒で終わります。",
)


def raced(folder: Path) -> dict[str, str]:
    lines = (folder / "speed-races.md").read_text("utf-8").splitlines()
    rows = [[cell.strip(" *✗") for cell in line.split("|")[1:-1]] for line in lines]
    figures = {(source, ours, rival): (seconds, ratio) for source, _, ours, seconds, rival, _, ratio, _ in rows}
    return {
        "news": figures["news", "salsum", "LexRank"][1],
        "papers": figures["papers", "the pipe", "LexRank"][1],
        "cold": figures["one article", "salsum", "sumy's command"][0],
    }


def main(folder: Path, language: int) -> None:
    print(HEADER[language], "| --- | --- | --- | --- |", sep="\n")
    for report, figure, peer, *names in ROWS:
        results = read(folder / f"{report}.jsonl", [figure])
        salsum = next(system for system in ("default", "headline", "salsum") if system in results)
        ours, theirs = (short(results[system][figure][figure[0]][figure[1]]) for system in (salsum, peer))
        print(f"| {names[language]} | **{ours}** | {PEERS[peer][language]} | {theirs} |")
    print(f"\n{SPEED[language].format(**raced(folder))}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), LANGUAGES.index(sys.argv[2]))
