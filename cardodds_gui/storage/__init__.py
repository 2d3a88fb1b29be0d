"""What users keep on disk: studies, examples and settings."""
