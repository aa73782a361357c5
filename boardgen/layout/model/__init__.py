"""Describes a layout's keys: a YAML tree goes in, and checked, frozen models come out."""
