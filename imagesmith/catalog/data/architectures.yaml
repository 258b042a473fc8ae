# Which code runs on which card. The sm numbers that exist are those in cuda.yaml.
checked: 2026-12-30
sources:
  - "NVIDIA: CUDA C++ Programming Guide, Binary Compatibility, PTX Compatibility and Feature Availability; recalled, not confirmed"
  - "AMD: LLVM's User Guide for AMDGPU Backend, the tables of processors and of generic processors; recalled, not confirmed"

# Tegra. These run only machine code that was made for them, and no other card runs theirs.
integrated: [32, 53, 62, 72, 87, 101, 110]

# The first CUDA release that compiles for each suffix, and the lowest sm number that has it.
suffixes:
  a: {cuda: 12.0, lowest: 90}
  f: {cuda: 12.9, lowest: 100}

amd_processors: [
  gfx700, gfx701, gfx702, gfx703, gfx704, gfx705, gfx801, gfx802, gfx803, gfx805, gfx810,
  gfx900, gfx902, gfx904, gfx906, gfx908, gfx909, gfx90a, gfx90c, gfx940, gfx941, gfx942, gfx950,
  gfx1010, gfx1011, gfx1012, gfx1013, gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036,
  gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153, gfx1200, gfx1201, gfx1250, gfx1251,
]

# Code for a generic processor runs on each of these.
amd_generic:
  gfx9-generic: [gfx900, gfx902, gfx904, gfx906, gfx909, gfx90c]
  gfx9-4-generic: [gfx942, gfx950]
  gfx10-1-generic: [gfx1010, gfx1011, gfx1012, gfx1013]
  gfx10-3-generic: [gfx1030, gfx1031, gfx1032, gfx1033, gfx1034, gfx1035, gfx1036]
  gfx11-generic: [gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153]
  gfx12-generic: [gfx1200, gfx1201]
