"""Searches a tree of all players' moves: a state and an estimate go in, and a move comes out.

`mcts.py` grows the tree, `playouts.py` values its leaves, and `player.py` shares a decision's work
among the moves. `method_trial.py` settles how much that is. Work is counted, and is never timed.
"""
