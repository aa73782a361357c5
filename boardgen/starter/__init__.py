"""Helps to write a layout: a name or a design goes in, and a first file or a schema comes out."""
