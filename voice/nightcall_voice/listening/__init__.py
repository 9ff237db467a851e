"""Audio to intents: finding speech, and deciding what it was."""
