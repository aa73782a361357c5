"""Reports on a game: what the referee found goes in, and a verdict as text or JSON comes out."""
