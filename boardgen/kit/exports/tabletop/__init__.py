"""Exports to Tabletop Simulator: a print run goes in, and a saved object and images come out."""
