"""Help with writing a layout: files to start from, and a schema for editors."""
