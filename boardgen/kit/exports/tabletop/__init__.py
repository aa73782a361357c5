"""A kit as a saved object for Tabletop Simulator, with the images that it shows."""

from boardgen.kit.exports.tabletop.saved_object import tabletop_export

__all__ = ["tabletop_export"]
