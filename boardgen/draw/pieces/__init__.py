"""Shapes pieces: a component goes in, and its cut line or its flat, foldable net comes out."""
