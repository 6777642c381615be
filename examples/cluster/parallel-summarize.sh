#!/bin/sh
# Summarize JSON Lines in blocks, one salsum a block. The arguments are salsum's.
# usage: parallel-summarize.sh --chars 200 < corpus.jsonl > summaries.jsonl
exec parallel --pipe --block "${BLOCK:-10M}" --keep-order --quote salsum --from jsonl "$@"
