"""Sentences to intents, and names by spelling and sound."""
