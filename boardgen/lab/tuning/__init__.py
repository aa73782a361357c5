"""Tuning: ranges of values and goals go in, and the smallest change that meets them comes out."""
