"""Parses a log: a game's lines go in, and a script of what each line may mean comes out."""
