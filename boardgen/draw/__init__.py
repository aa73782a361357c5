"""Draws faces: a layout's elements go in, and the marks of a scene (`scene.py`) come out.

Lengths are in millimetres, and y runs down. Start reading at `faces.py`.
"""
