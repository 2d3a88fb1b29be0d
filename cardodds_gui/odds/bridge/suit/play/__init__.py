"""Playing card by card: replaying, what each card is worth, the defence, and problems."""
