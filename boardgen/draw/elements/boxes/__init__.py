"""Flowing layout. A Box sizes and paints an element; its Content arranges what is inside."""
