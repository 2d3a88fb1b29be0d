"""Collecting answers into a handout, and keeping and printing it."""
