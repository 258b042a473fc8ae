"""The platforms of conda-forge, and the image whose micromamba installs its packages."""

MICROMAMBA_VERSION = "2.9.0"
MICROMAMBA_IMAGE = f"mambaorg/micromamba:{MICROMAMBA_VERSION}"
SUBDIRS = {"amd64": "linux-64", "arm64": "linux-aarch64", "ppc64le": "linux-ppc64le"}
