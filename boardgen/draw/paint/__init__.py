"""Paints a face: fills, outlines and pictures go in, and the marks of a scene come out."""
