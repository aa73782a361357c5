"""Imposes pieces on paper: their sizes go in, and sheets with cut marks come out."""
