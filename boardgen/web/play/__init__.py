"""Hosts a `table` session: taps come in over HTTP, and views, pictures and a log file go out."""
