"""Reports: summaries and comparisons go in, and text, JSON, CSV and HTML pages come out."""
