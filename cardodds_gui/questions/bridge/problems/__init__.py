"""What Practice and the problem sheet are built from."""
