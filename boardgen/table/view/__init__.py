"""What the players see: a `Session` goes in, and plain data for a page comes out of `view_of`."""
