"""Readers of parsed text: a treebank, or the output of another parser."""
