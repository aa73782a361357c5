"""Reads and writes users' files: a path goes in and text comes out, or the other way round."""
