"""Finding a legal game that fits a log, and picking the game up where none does."""
