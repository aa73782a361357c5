"""The preview: a layout goes in at each save, and its pieces, sheets and mistakes come out."""
