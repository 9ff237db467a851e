"""The moderator itself: replies in, cues out, and no I/O."""
