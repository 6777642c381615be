"""The parts of a Word document that decide what its paragraphs say."""
