"""The box model: a tree of boxes and a rectangle go in, and painted marks come out.

A `Box` has an element's size, padding and frame. Its `Content` arranges what is inside.
"""
