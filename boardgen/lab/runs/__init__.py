"""Runs experiments: designs with bots or logs go in, and summaries and comparisons come out."""
