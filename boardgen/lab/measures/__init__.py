"""Measuring one game: a design and a played game go in, and counts for each measure come out."""
