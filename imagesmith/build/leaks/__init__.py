"""Searches a built image for the secrets that its steps were given."""
