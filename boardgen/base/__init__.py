"""Holds what every stage needs. Paths and mistakes go in; text, rows and error reports come out."""
