"""Knows where particular programs and files take a password, though nothing there is named like one."""

import posixpath
import re
from collections.abc import Iterator
from itertools import pairwise

from imagesmith.lint.trace.model import Call
from imagesmith.lint.trace.programs import option_values
from imagesmith.shell.values import marks

_PASSWORD_OPTIONS = {
    **dict.fromkeys(("sshpass", "twine", "useradd", "usermod", "mongo", "mongosh"), ("-p",)),
    **dict.fromkeys(("zip", "unzip", "sqlcmd"), ("-P",)),
    "redis-cli": ("-a",),
    "ldapsearch": ("-w",),
}
# `-p` alone makes these ask for the password.
_ATTACHED_TO_P = ("mysql", "mysqladmin", "mysqldump", "mariadb", "7z", "7za")
_IN_LAST_WORD = {
    **dict.fromkeys(("wandb", "comet", "clearml", "vault", "cargo"), r"login .*"),
    **dict.fromkeys(("pro", "ua"), r"attach .*"),
    "htpasswd": r"-\w*b\w* .*",
    "mc": r"(?:alias set|config host add)(?: \S*){4}",
    "poetry": r"config http-basic\S+ \S* \S*",
}
_SQL_CLIENTS = ("psql", "mysql", "mariadb", "sqlcmd")
_PROGRAMS = {
    *_PASSWORD_OPTIONS,
    *_ATTACHED_TO_P,
    *_IN_LAST_WORD,
    *_SQL_CLIENTS,
    "curl",
    "lftp",
    "smbclient",
    "gpg",
    "openssl",
}
_PROGRAMS |= {"chpasswd", "passwd", "vncpasswd", "ssh-add"}
_KEY_FILE_OPTIONS = {"ssh": "-i", "scp": "-i", "sftp": "-i", "gcloud": "--key-file"}
_KEY_FILE = r".*id_(?:rsa|dsa|ecdsa|ed25519)(?!.*\.pub).*|\.?(?:\w+[-_])?token|.*deploy[-_]key"
_PUBLIC_KEY_FILES = (".pub", "authorized_keys", "known_hosts")


def passwords_given(call: Call) -> Iterator[tuple[str, str]]:
    """Yields each marked text that the program takes as a password, and what to call it."""
    program, role = call.program, f"the password for {call.program}"
    if "login" in call.arguments[:2]:
        typed = [value for option, value in pairwise(call.marked) if option == "-p"]
        yield from ((text, role) for text in (*typed[:1], call.stdin) if text)
    if program == "chpasswd":
        yield from ((line.partition(":")[2], "a user's password") for line in call.stdin.splitlines())
    elif program == "ssh-add":
        yield call.stdin, "a key for ssh-add"
    elif program in _PROGRAMS:
        yield from ((text, role) for text in _password_arguments(call))


def _password_arguments(call: Call) -> Iterator[str]:
    program, words = call.program, call.marked
    if program in _PASSWORD_OPTIONS:
        yield from option_values(words, *_PASSWORD_OPTIONS[program])[:1]
    if program in _ATTACHED_TO_P:
        yield from (word[2:] for word in words if word.startswith("-p"))
    if program in _SQL_CLIENTS:
        yield from re.findall(
            r"(?i)(?:password|identified by)[ =(]+'([^']+)'", " ".join([*words, call.stdin])
        )
    elif program in _IN_LAST_WORD and re.fullmatch(_IN_LAST_WORD[program], " ".join(call.arguments)):
        yield from (word for word in words[-1:] if not word.startswith("-"))
    elif program == "curl":
        yield from (user.partition(":")[2] or marks(user) for user in _curl_users(words))
    elif program in ("lftp", "smbclient"):
        yield from (re.sub("^[^,%]*.?", "", user) for user in option_values(words, "-u", "-U"))
    elif program == "openssl":
        yield from (word[5:] for word in words if word.startswith("pass:"))
        yield from (value for option, value in pairwise(words) if option == "-k")
    elif program.endswith("passwd") or "--passphrase-fd" in words:
        yield call.stdin.partition("\n")[0]


def _curl_users(words: list[str]) -> list[str]:
    users = [
        word.removeprefix("--user=").removeprefix("-u")
        for word in words
        if word.startswith(("-u", "--user="))
    ]
    users += [
        value
        for option, value in pairwise(words)
        if option.endswith(("u", "U", "user")) and re.fullmatch(r"-[a-zA-Z]*[uU]|--(?:proxy-)?user", option)
    ]
    return [user for user in users if not user.startswith("anonymous:")]


def key_files(calls: list[Call]) -> set[str]:
    """Returns the names of the files that a program is told to log in with."""
    paths = []
    for call in calls:
        if call.program in _KEY_FILE_OPTIONS:
            paths += option_values(call.arguments, _KEY_FILE_OPTIONS[call.program])
        elif call.program == "ssh-add":
            paths += call.arguments
    return set(map(posixpath.basename, paths))


def marks_of_public_keys(calls: list[Call]) -> str:
    """Returns the marks of what is written where only a public key belongs."""
    written = [call.written for call in calls if call.outputs and call.outputs[0].endswith(_PUBLIC_KEY_FILES)]
    return marks("".join(written))


def passwords_written(call: Call, keys: set[str]) -> Iterator[tuple[str, str]]:
    """Yields each password that the call writes to a file, and what to call it. See `key_files`."""
    path = call.outputs[0]
    name = posixpath.basename(path)
    if name in keys or re.fullmatch(_KEY_FILE, name):
        yield call.written, f"the content of {name}"
    elif "/.ssh/" in path and not name.endswith((*_PUBLIC_KEY_FILES, "config")):
        yield marks(call.written), f"the content of {name}"
    elif name == ".pgpass":
        yield from ((line.split(":", 4)[-1], "a password in .pgpass") for line in call.written.splitlines())
    elif name.endswith("netrc"):
        for text in re.findall(r"(?m)^\s*password\s+(\S+)", call.written):
            yield text, "the password in a .netrc"
