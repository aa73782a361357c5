"""Reading and replaying Polar Rollers logs."""
