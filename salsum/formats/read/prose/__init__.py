"""Readers of marked-up and laid-out prose, in which a file is a document."""
