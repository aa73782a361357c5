"""Lays elements out: a layout's element goes in, and a box that can paint itself comes out."""
