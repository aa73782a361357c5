"""Writes images: pages or faces go in, and PNG or JPEG files come out."""
