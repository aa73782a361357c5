"""From elements to scenes: paths and shaped text in millimetres, with y running down."""
