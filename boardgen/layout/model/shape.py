"""The keys of `shape`, which says what `rules` may hold."""

from boardgen.layout.model import fields as f

ShapeKey = f.Data
