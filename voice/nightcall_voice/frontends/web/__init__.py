"""The local web server: phones, and a display for the table."""
