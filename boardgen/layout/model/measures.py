"""The keys of `measures`, which says what else the lab counts."""

from boardgen.layout.model import fields as f

MeasuresKey = f.Data
