"""Summaries of Japanese text, in its own words."""

__version__ = "0.1.0"
