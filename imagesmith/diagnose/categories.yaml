# When one line fits several categories, the one that stands first here wins.
# persistent: carrying on does not mend it, so a retry or other jobs' progress says nothing about it.
# often_harmless: scripts often carry on after it, so it explains only what follows at once.
# explains: a later failure of these categories, in the same step, is taken for a consequence.
# warns_of: even as a warning, it explains a later symptom of these categories.

secret-leak:
  persistent: true
  hint: keep the secret out of the layer; delete the file in the same step, or pass the value without saving it
disk-full:
  persistent: true
  hint: free space where the engine keeps its data (`imagesmith prune`, `docker builder prune`), or use a larger disk
  explains: &full [compile, link, crash, checksum, signing-key, engine, network, permission, toolchain, syntax, not-found]
  warns_of: *full
out-of-memory:
  persistent: true
  hint: run fewer jobs at once (`make -j`, MAX_JOBS), or give the builder or the container more memory
  explains: [compile, link, crash, engine, gpu, network, timeout, toolchain]
rate-limit:
  transient: true
  hint: wait, or authenticate to get a higher limit; a pull-through cache or a mirror avoids the limit
  explains: [auth, not-found, network, syntax, checksum]
  warns_of: &unreachable [not-found, dead-repository, dependency-conflict, signing-key, checksum, network, timeout]
dead-repository:
  hint: the repository has been retired; move to a supported release, or point at its archive
  explains: [not-found, signing-key]
  warns_of: *unreachable
tls-trust:
  hint: install ca-certificates in the image; behind a proxy that inspects TLS, set `build.ca_certificates`
  explains: [network, not-found, signing-key, dead-repository]
  warns_of: *unreachable
gpu:
  persistent: true
  hint: "`imagesmith doctor` checks the driver, the card and the container toolkit against the image"
  explains: [crash, timeout, network, compile]
platform:
  hint: build for a platform that the base and its binaries support, or install emulation (`imagesmith doctor`)
  explains: [crash, link, syntax]
  warns_of: [not-found, missing-file, dependency-conflict]
toolchain:
  persistent: true
  hint: pin a version that the code supports under `toolchain`, or choose a base that has one
  explains: [compile, link, syntax, crash]
link:
  persistent: true
  hint: install the library's development package, or add its folder and its -l flag to the link line
compile:
  persistent: true
  hint: mend the first error; if the code builds elsewhere, compare compiler and dependency versions
  explains: [link]
prompt:
  hint: nobody can answer during a build; pass the tool's -y or batch flag
  explains: [timeout]
mirror-sync:
  transient: true
  hint: the mirror is being updated; try again in a few minutes, or use another mirror
  explains: [checksum, not-found]
  warns_of: *unreachable
checksum:
  hint: the download is not the file that was pinned; find out why before you change the checksum
signing-key:
  hint: the repository's key is missing, expired or replaced; install its current key
  warns_of: *unreachable
server-error:
  transient: true
  hint: the server is in trouble; try again later, or use a mirror
  explains: [checksum, syntax, timeout]
  warns_of: *unreachable
engine:
  transient: true
  hint: the container engine failed, not the step; try again, and run `imagesmith doctor` if it lasts
  explains: [timeout]
network:
  transient: true
  hint: try again; if it lasts, check DNS, the proxy variables and `build.network`
  explains: [checksum, timeout]
  warns_of: *unreachable
auth:
  hint: check the credentials and what they may access; a step gets them through `secrets`
  explains: [checksum, syntax, timeout, prompt]
  warns_of: *unreachable
dependency-conflict:
  persistent: true
  hint: the requirements cannot all be met; loosen or align the versions that the message names
not-found:
  hint: check the name and the version; what was there may have been moved or deleted
  explains: [checksum, syntax]
  warns_of: [dependency-conflict, signing-key, checksum, network]
crash:
  persistent: true
  hint: a program died of a signal; rerun it in `imagesmith debug`, or count how often with `imagesmith run --repeat`
syntax:
  hint: mend the line that the message names
permission:
  often_harmless: true
  hint: "run the step `as: root`, or give its user access to the path"
missing-command:
  often_harmless: true
  hint: install the command in an earlier step, or add its folder to PATH
missing-file:
  often_harmless: true
  hint: check the path, and that an earlier step creates or copies the file
timeout:
  hint: find what hung or was slow at the end of the log, or raise the time limit
unknown:
  hint: no known message explains this; read the log before that line, and add a signature if it recurs
