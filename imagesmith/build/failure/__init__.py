"""Why a build failed, and a shell at that point."""
