"""Loads fonts and shapes text: a font file and a string go in, and placed glyphs come out."""
