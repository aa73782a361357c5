"""Reads spreadsheets: a CSV or xlsx file goes in, and its rows come out as text."""
