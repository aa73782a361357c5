"""A page that referees a game at the table and keeps its log."""
