"""Fills placeholders: text with {names} and a scope go in, and marked-up text comes out."""
