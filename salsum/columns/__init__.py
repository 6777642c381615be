"""Flat numpy columns: rows in groups, rows with equal keys, walks over trees, and greedy search."""
