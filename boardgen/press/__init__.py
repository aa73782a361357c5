"""From faces to sheets of paper, and from those to PDF, SVG and PNG. It knows no game."""
