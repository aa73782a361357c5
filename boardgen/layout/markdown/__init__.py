"""Reads rulebooks: Markdown goes in, and a document of blocks comes out."""
