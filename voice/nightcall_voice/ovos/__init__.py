"""Nightcall as an OpenVoiceOS skill, built on `nightcall.Session`."""
