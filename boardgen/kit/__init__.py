"""A design made into a kit: its pieces drawn, imposed on paper and written to files."""
