"""The table's log: a `Match` becomes lines of text, and an unfinished log a `Match` again."""
