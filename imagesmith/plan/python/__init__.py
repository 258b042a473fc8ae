"""Reads uv's and conda's files, so that what is stale or does not fit the image is refused before a build."""
