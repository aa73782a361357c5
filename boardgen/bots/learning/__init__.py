"""Learns a game: its rules go in, and an estimate of what each state is worth comes out."""
