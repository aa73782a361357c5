"""Reads log files: text files and spreadsheets go in, and numbered, tidied lines come out."""
