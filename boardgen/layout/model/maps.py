"""The keys of a map under `play`."""

from boardgen.layout.model.section import Section


class MapSection(Section):
    """A grid, or places joined by links."""
