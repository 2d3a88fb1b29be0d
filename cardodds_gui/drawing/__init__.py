"""How each kind of block is laid out and painted, for the screen and for export alike."""
