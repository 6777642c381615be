"""Draw and summarize the documents to judge: draw.py DATA. Each line has the summary, which is not to be committed."""

import gzip
import json
import random
import subprocess
import sys
from pathlib import Path

SEED = 6
# Each corpus, how many of its documents are drawn, and the options that they are summarized with.
DRAWS = (("blogs/dev", 24, "--sentences 3"), ("raw/minutes", 7, "--sentences 8"), ("raw/speeches", 9, "--chars 600"))
SHORTEST = 300  # In characters. A shorter text needs no summary.
HERE = Path(__file__).parent
TUNED_ON = set((HERE / "tuned-on.txt").read_text("utf-8").split())
TUNED_ON |= {json.loads(line)["id"] for line in (HERE.parent / "labels" / "sentences.jsonl").read_bytes().splitlines()}


def unread(data: Path, corpus: str) -> list[dict[str, str]]:
    """Every other web article was read while tuning, and so were the documents that are listed or labelled."""
    with gzip.open(data / f"{corpus}.jsonl.gz", "rt", encoding="utf-8") as lines:
        documents = list(map(json.loads, lines))
    documents = documents[1::2] if corpus == "blogs/dev" else documents
    return [own for own in documents if own["id"] not in TUNED_ON and len(own["text"]) >= SHORTEST]


if __name__ == "__main__":
    for corpus, count, options in DRAWS:
        drawn = random.Random(SEED).sample(unread(Path(sys.argv[1]), corpus), count)
        feed = "".join(json.dumps({"id": own["id"], "text": own["text"]}) + "\n" for own in drawn).encode()
        done = subprocess.run(["salsum", *options.split()], input=feed, stdout=subprocess.PIPE, check=True)
        for record in map(json.loads, done.stdout.splitlines()):
            fields = {"corpus": corpus, "id": record["id"], "options": options}
            print(json.dumps(fields | {name: record[name] for name in ("selected", "summary")}, ensure_ascii=False))
