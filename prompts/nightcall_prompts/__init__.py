"""What is said and what is understood, one folder a language. Every module here is private."""
