"""Suit combinations: the best line for any holding, proven, and put into English."""
