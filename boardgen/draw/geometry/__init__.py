"""Plane geometry: sizes and SVG path data go in, and rectangles and outlines come out."""
