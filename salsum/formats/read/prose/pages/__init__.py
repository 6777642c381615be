"""From glyphs placed on pages to paragraphs."""
