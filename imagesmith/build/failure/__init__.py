"""Explains why a build failed, and opens a shell at that point."""
