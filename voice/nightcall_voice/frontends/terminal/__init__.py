"""The terminal: a board for the table, private cards, and the keyboard."""
