"""Prints faces: drawn faces go in, and sheets of paper come out as PDF, SVG or images."""
