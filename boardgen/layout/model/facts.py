"""The keys of `define` and `examples`, which work things out for a kit to print."""

from boardgen.layout.model import fields as f

DefineKey = f.Data
ExamplesKey = f.Data
