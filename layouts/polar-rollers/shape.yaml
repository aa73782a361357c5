# yaml-language-server: $schema=../boardgen.schema.json
# What the numbers may be.
shape: {}
