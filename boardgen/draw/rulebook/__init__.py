"""Typesets documents: Markdown blocks go in, and the faces of their pages come out.

`galley` sets the blocks as strips, `pagination` fills columns with them, and `pages` draws those.
"""
