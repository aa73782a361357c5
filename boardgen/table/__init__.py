"""A game in progress: the players' actions go in, and views and the text of a log come out.

Start at `session.py`. There is no server, drawing, file or thread here, so that it can run wherever
Python does. Its host hands it a `LayoutSource`, `Pictures` and a `LogStorage`, and moves the bots.
"""
