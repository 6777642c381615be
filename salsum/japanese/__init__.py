"""Everything that salsum knows about the Japanese language. Each concept is defined once, in its own file."""
