"""Rewrites an image's layers so that equal content has equal digests and updates are small."""
