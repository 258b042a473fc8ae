"""Reads YAML into frozen models, which keep the line of each key."""
