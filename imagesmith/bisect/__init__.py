"""Finds the release, and then the packages, that broke a command."""
