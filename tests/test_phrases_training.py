"""sal-train phrases: alignment, a user's own genre, and the report."""

import csv
import random

from support import documents, output, records, run

THINGS, PLACES = ["机", "傘", "時計", "財布", "帽子", "地図", "切符"], ["公園", "教室", "倉庫", "港", "病院", "工場"]


def pairs(folder):
    """This genre's summaries say where, and never how."""
    pick = random.Random(0).choice
    with (folder / "pairs.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "本文", "要約"])
        for number in range(30):
            thing, place = pick(THINGS), pick(PLACES)
            writer.writerow(
                [number, f"ゆっくり{place}で{thing}を探した。山田さんが若い。", f"{place}で{thing}を探した。"]
            )
    return "pairs.csv --text-field 本文 --reference-field 要約"


def test_a_users_genre_is_aligned_learned_measured_and_used(tmp_path):
    report = output(f"sal-train phrases {pairs(tmp_path)} --genre 探し物 --labels labels.csv -o mine.npz", cwd=tmp_path)
    header, *rows = (line.split("\t") for line in report.splitlines())
    assert header[:5] == ["genre", "method", "rate", "precision", "recall"]
    figures = {(row[1], row[2]): (float(row[3]), float(row[4])) for row in rows}
    assert len(figures) == 3 * 4
    # One of the three important bunsetsu is a verb, which only ABISYS2007 can take.
    assert figures["abisys2007", "90%"] == (1, 1)
    assert figures["abisys2005", "90%"] == (1, 0.667)

    with (tmp_path / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        first = [row for row in csv.DictReader(file) if row["id"] == "0"]
    assert [row["important_90"] for row in first] == ["0", "1", "1", "1", "0", "0"]
    assert (first[4]["phrase"], first[4]["entity"], first[3]["type"]) == ("山田さんが", "50", "動詞節")

    text = documents("ゆっくり学校で鍵を探した。山田さんが若い。")
    for options in ("", "--genre 探し物 --method abisys2007"):
        [record] = records(f"sal-parse | sal-compress --model mine.npz --chars 10 {options}", text, tmp_path)
        assert (record["summary"], record["phrases"]["genre"]) == ("学校で鍵を探した。", "探し物")
    [record] = records("sal-parse | sal-compress --model mine.npz --genre news", text, tmp_path)
    assert record["phrases"]["genre"] == "news"

    output(f"sal-train phrases {pairs(tmp_path)} mine.npz --genre other --folds 0 -o both.npz", cwd=tmp_path)
    assert "探し物, other" in run("sal-compress --model both.npz --genre none", cwd=tmp_path).stderr


def test_no_model_is_written_from_too_little(tmp_path):
    for command, given, status, message in (
        ("", [{"text": "犬が走る。"}], 1, "no reference summary"),
        ("", [{"text": "犬が走る。", "reference": "猫"}], 1, "too little to learn from"),
        ("--genre a/b", [], 2, "--genre takes a name"),
    ):
        done = run(f"sal-train phrases -o mine.npz {command}", given, tmp_path)
        assert (done.returncode, message in done.stderr) == (status, True)
    assert list(tmp_path.iterdir()) == []
