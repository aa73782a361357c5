"""The small part of Python in which `play:` is written: checked, then compiled with no builtins."""
