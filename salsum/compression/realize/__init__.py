"""The wording of a compression: what is trimmed inside a phrase, and how a cut sentence ends."""
