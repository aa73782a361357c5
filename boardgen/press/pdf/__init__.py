"""Writes PDF: pages of marks go in, and the bytes of a file come out."""
