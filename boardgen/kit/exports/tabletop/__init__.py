"""A kit as a saved object for Tabletop Simulator, with the images that it shows."""
