"""Reads layouts: YAML files go in, and checked, frozen models that know their lines come out."""
