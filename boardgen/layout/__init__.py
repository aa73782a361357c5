"""From YAML to a checked, frozen model that remembers where each value was written."""
