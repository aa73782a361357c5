"""Reads pictures made of pixels: an image file goes in, and a `Raster` in sRGB comes out."""
