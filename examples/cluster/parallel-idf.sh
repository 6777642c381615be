#!/bin/sh
# Count the words of each block of JSON Lines, then merge the counts.
# usage: parallel-idf.sh idf.npz < corpus.jsonl
set -eu
table=$(realpath "$1")
shards=$(mktemp -d)
trap 'rm -r "$shards"' EXIT
cd "$shards"

parallel --pipe --block "${BLOCK:-10M}" --halt now,fail=1 sal-train idf --from jsonl -o '{#}.npz'
sal-train idf ./*.npz -o "$table"
