"""The two kinds of failure that are the user's to mend. Each message is one line and names the cause."""


class BadData(ValueError):
    """A file, record or model that cannot be used. A command exits with 1."""


class BadUsage(ValueError):
    """Options that make no sense. A command exits with 2."""
