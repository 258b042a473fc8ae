description: The program of matmul_devel, and only the libraries that it loads
base:
  os: ubuntu22.04
steps:
  - copy: {image: matmul_devel, from: /opt/matmul, to: /usr/local/bin/, libraries: true}
  - user: {name: app, uid: 1001}
command: matmul
checks:
  - matmul
run:
  gpus: auto
