"""The JSON form of a document: every layer, and what each step needs and drops."""
