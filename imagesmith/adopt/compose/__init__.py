"""Reads the services of Compose files."""
