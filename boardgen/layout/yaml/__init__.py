"""Reads YAML: a layout's files go in, and one merged tree that knows its lines comes out."""
