"""The search for the phrases that say the most within a budget."""
