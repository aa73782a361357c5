"""Flowing a document over pages: blocks become strips, and strips fill columns."""
