"""Looks ahead within a turn: a state and an estimate go in, and the best move comes out."""
