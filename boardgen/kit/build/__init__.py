"""Builds a kit: a layout and options go in, and the files of its output folder come out."""
