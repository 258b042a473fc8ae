"""Chooses an image's base, and a provider for each of its pins."""
