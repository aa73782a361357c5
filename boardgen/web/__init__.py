"""The local server: a layout goes in, and the preview and the play page come out, over HTTP."""
