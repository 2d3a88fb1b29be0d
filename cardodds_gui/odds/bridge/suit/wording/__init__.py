"""A plan as English. Nothing that is calculated depends on these words."""
