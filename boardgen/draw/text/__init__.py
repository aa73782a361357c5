"""Sets type: marked-up text goes in, and lines of glyphs come out as the marks of a scene."""
