"""Speech models: the catalogue and store, recognisers and voices. Every module is private."""
