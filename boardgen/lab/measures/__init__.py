"""Says what is counted: a design and a played game go in, and counts for each measure come out."""
