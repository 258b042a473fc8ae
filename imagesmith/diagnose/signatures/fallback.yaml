# The last resort: words in the most telling error line, when no signature has matched the step.

# These say only that a step failed, whatever other words they have.
- role: fallback
  patterns: |
    did not complete successfully|executor failed running|returned a non-zero code|building at STEP

- role: fallback
  category: gpu
  patterns: |
    (?i)\b(cuda|nccl|cudnn|cublas|nvml|gpu|hip|rccl)[ _](\w+ )?(error|failure|failed)\b
    (?i)\b(gpus?|(cuda|nvidia|rocm) (devices?|drivers?))\b.{0,30}\b(not|no|unavailable|required)\b|\b(no|requires an?|needs an?) (\w+ )?gpu\b
- role: fallback
  category: platform
  patterns: |
    (?i)\b(unsupported|not supported|not available|only supported|no \w+ (available )?for)\b.*\b(aarch64|arm64|ppc64le|s390x|architecture|platform)\b
- role: fallback
  category: toolchain
  patterns: |
    (?i)\b(gcc|g\+\+|clang|cmake|cuda|nvcc|python|rustc|bazel|compiler|glibc|binutils|llvm)\b.{0,60}\b(too (old|new)|or (newer|later|higher|above)|not supported|unsupported|incompatible)\b
    (?i)\b(unsupported|incompatible|minimum|at least)\b.{0,30}\b(gcc|g\+\+|clang|cmake|cuda|nvcc|python|rustc|bazel|compiler|glibc|binutils|llvm)\b
- role: fallback
  category: link
  patterns: |
    ^(libtool|\S*\bld(\.\w+)?): |(?i:\b(failed to|could not|cannot|unable to) (load|dlopen)\b.*(\.so\b|library))
- role: fallback
  category: checksum
  patterns: |
    (?i)\b(checksum|(sha256|md5) ?(sum|hash))\b|\bcorrupt(ed)? (file|archive|download)|\b(file|archive|download) is (corrupt|truncated)
- role: fallback
  category: signing-key
  patterns: |
    (?i)\b(gpg|pgp|signing key|(invalid|bad) (\w+ )?signature)\b
- role: fallback
  category: engine
  patterns: |
    (?i)(rpc error|failed to solve|from daemon)\b.*\b(mount|snapshot|layer|lease|session|worker|containerd|grpc|already in use|blob)\b
    failed to solve( with |: (rpc error|Internal|Unknown|Unavailable|FailedPrecondition|Aborted))
- role: fallback
  category: engine
  transient: false
  hint: the container could not be started on this host; run `imagesmith doctor`, and read the engine's own log
  patterns: |
    runc ((run|create) failed|did not terminate)|OCI runtime \w+ failed|error (running|creating) container
- role: fallback
  category: network
  patterns: |
    (?i)\b(could not|couldn't|cannot|can't|unable to|failed to) (connect|reach)\b|\bunreachable\b|(internet|network) (connection|access)
- role: fallback
  category: auth
  patterns: |
    (?i)\b(unauthori[sz]ed|forbidden|credentials|authenticat(e|ion)|not logged in)\b
- role: fallback
  category: dependency-conflict
  patterns: |
    (?i)\b(version (mismatch|conflict)|incompatible with|not compatible with|conflicting (versions|dependencies|requirements)|cannot install|obsoletes)\b
- role: fallback
  category: not-found
  patterns: |
    (?i)\b(release|tag|branch|revision|artifact|repository|version)\b.{0,60}\b(not (be )?found|does not exist)
- role: fallback
  category: syntax
  patterns: |
    (?i)\b((could not|couldn't|cannot|unable to|failed to) parse|error parsing|pars(e|ing) error|syntax error|malformed)\b
    (?i)\b(unknown|unrecognized|invalid) (option|flag|command|choice)s?\b
- role: fallback
  category: missing-command
  patterns: |
    (?i)\bno \w+ (interpreters?|compilers?|executables?) found|\b(executable|program|command|binary)\b.{0,40}\bnot found|\bis not installed
- role: fallback
  category: missing-file
  patterns: |
    (?i)\b(cannot|can't|could not|couldn't|unable to|failed to) (find|locate)\b|\bnot (be )?found\b|\bno [\w ]{1,30} found\b|\bdoes not exist\b
- role: fallback
  category: timeout
  patterns: |
    (?i)\btimed out\b|\btimeout of \d|\b(time limit|timeout) (was )?(hit|reached|exceeded)|\bTimeoutError\b
