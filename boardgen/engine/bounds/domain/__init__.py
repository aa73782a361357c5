"""The abstract domain: sets of values go in, and sets that hold every result come out."""
