"""The types between the referee and a notation: a line's text goes in, proposed events come out."""
