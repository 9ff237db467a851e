"""The one loop, and the speech workers that it supervises."""
