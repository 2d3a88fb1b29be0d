"""The suit-combination view, and the parts of its answer that Practice shares."""
