"""Times a function of the Python API. It prints CPU milliseconds a text: at first, one by one, and as an iterable.

usage: call.py FUNCTION < documents.jsonl
"""

import json
import sys
import time

import salsum


def main(name: str) -> None:
    texts = [json.loads(line)["text"] for line in sys.stdin.buffer]
    ways = (  # The function is looked up late, so that the first call pays for the imports.
        lambda: [getattr(salsum, name)(texts[0])],
        lambda: [getattr(salsum, name)(text) for text in texts],
        lambda: getattr(salsum, name)(iter(texts)),
    )
    for way in ways:
        started = time.process_time()
        results = way()
        print(1000 * (time.process_time() - started) / len(results))


if __name__ == "__main__":
    main(sys.argv[1])
