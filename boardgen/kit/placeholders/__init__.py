"""Supplies placeholders: a design goes in, and the names that its kit can print come out."""
