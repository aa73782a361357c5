"""A local web page that shows a kit and follows each save."""
