"""Makes kits: a design goes in, and its pieces come out drawn, imposed and written to files."""
