"""Turns a Dockerfile into a spec that builds the same image, for `imagesmith import`."""
