"""Describes exit codes in words."""

# Linux's numbers, since the process ran in a container whatever the host is.
_SIGNALS = {
    1: "SIGHUP: hung up",
    2: "SIGINT: interrupted",
    3: "SIGQUIT: quit",
    4: "SIGILL: illegal instruction",
    5: "SIGTRAP: trap",
    6: "SIGABRT: aborted",
    7: "SIGBUS: bus error",
    8: "SIGFPE: arithmetic error",
    9: "SIGKILL: killed",
    11: "SIGSEGV: segmentation fault",
    13: "SIGPIPE: broken pipe",
    14: "SIGALRM: alarm",
    15: "SIGTERM: terminated",
    31: "SIGSYS: forbidden system call",
}
_MEANINGS = {
    124: "timed out",
    126: "command not executable",
    127: "command not found",
    **{128 + number: words for number, words in _SIGNALS.items()},
}


def describe_exit(code: int) -> str:
    """Returns a text such as `exit 22` or `exit 134 (SIGABRT: aborted)`."""
    return f"exit {code} ({_MEANINGS[code]})" if code in _MEANINGS else f"exit {code}"
