"""Pipelines for GitHub Actions and GitLab CI, and what their jobs ask of imagesmith."""
