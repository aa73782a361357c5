# yaml-language-server: $schema=../boardgen.schema.json
# What the lab counts, beside the figures that every game has.
measures: {}
