"""A proven result as a few steps with exceptions, which can be played and put into words."""
