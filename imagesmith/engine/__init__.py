"""The only code that talks to buildx, the daemon or a registry."""
