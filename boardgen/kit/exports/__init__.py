"""Exports pieces: a print run goes in, and files for print services or tabletops come out."""
