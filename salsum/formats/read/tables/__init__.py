"""Readers of tables, in which a row is a document."""
