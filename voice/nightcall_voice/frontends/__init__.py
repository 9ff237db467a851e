"""Ways to see and type: the terminal and JSON lines."""
