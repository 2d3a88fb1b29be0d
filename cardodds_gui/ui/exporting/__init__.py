"""Exporting, copying and printing from the window."""
