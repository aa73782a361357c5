"""Statistics: the counts of many games go in, and figures, ranges and verdicts come out."""
