"""What is installed in an image, whoever built it."""
