name: runtime_py${{ py }}
matrix:
  py: [3.12, 3.13]
base: {os: debian12}
toolchain:
  python: ${{ py }}
steps:
  - copy: {image: "devel_py${{ py }}", from: /opt/venv, to: /opt/venv, libraries: true}
  - env: {PATH: "/opt/venv/bin:$PATH"}
  - user: {name: app, uid: 1001}
checks:
  - python -c "import doubling"
run: {gpus: auto}
