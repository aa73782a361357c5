"""Reading and replaying Pole Race logs."""
