"""Settings and saved games."""
