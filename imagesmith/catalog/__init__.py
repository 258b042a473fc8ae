"""Dated, sourced facts about systems, CUDA and toolchains. A look-up of something unknown gives None."""
