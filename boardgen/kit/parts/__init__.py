"""Lists and draws a kit's pieces: components go in, and parts with their faces come out."""
