"""Print-and-play kits, a playtest referee and a balance lab, all from one YAML file."""

__version__ = "1.0.0"
