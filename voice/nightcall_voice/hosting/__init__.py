"""Sets a table up from its settings, for the command line and for `nightcall.Session`."""
