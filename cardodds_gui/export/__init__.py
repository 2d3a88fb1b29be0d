"""A Report as a picture, a table or text."""
