"""The rules: pure, deterministic and replayable. Every module here is private."""
