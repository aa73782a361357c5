"""Checks a kit without drawing it: a layout goes in, and its mistakes come out."""
