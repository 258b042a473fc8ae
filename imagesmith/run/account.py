"""Who a command runs as."""

import grp
import os
import pwd
import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.errors import BadInput

_LARGEST_ID = 2**31 - 1


class Account(Struct, frozen=True):
    uid: int
    gid: int
    name: str
    home: str
    groups: dict[int, str]
    """Its own group too."""


def choose_account(user: str = "") -> Account:
    """Returns the host's user, or the one that --user names as UID, UID:GID or root."""
    uid, gid = _parse(user) if user else (os.getuid(), os.getgid())
    name = f"user{uid}"
    with suppress(KeyError):
        name = _usable(pwd.getpwuid(uid).pw_name)
    home, others = "/root" if uid == 0 else f"/home/{name}", []
    if uid == os.getuid():
        others = os.getgroups()
        # At the host's path, so that what is mounted from below it is found there.
        if re.fullmatch(r"(/[^/:\n]+)+/?", own := os.environ.get("HOME", "")):
            home = own.rstrip("/")
    return Account(uid, gid, name, home, {number: _group_name(number) for number in (gid, *others)})


def by_host_number(groups: Iterable[str]) -> tuple[str, ...]:
    """Returns the host's number for each group that it has, since that is what a device or a mount goes by.

    Any other name is left for the engine to look up in the image.
    """
    resolved = []
    for group in groups:
        with suppress(KeyError):
            group = str(grp.getgrnam(group).gr_gid)
        resolved.append(group)
    return tuple(dict.fromkeys(resolved))


def with_groups(account: Account, groups: Iterable[str]) -> Account:
    """Returns the account as a member of those that are given by number, under the host's names for them."""
    numbers = [int(group) for group in groups if group.isdecimal()]
    if any(number > _LARGEST_ID for number in numbers):
        raise BadInput(f"no group can have the number {max(numbers)}", f"the largest is {_LARGEST_ID}")
    return replace(account, groups=account.groups | {number: _group_name(number) for number in numbers})


def _parse(user: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,10})(?::([0-9]{1,10}))?", user.replace("root", "0"))
    if not match or any(int(number) > _LARGEST_ID for number in match.groups("0")):
        raise BadInput(f"--user: '{user}' is not UID:GID", "write numbers, such as 1000:1000, or root")
    uid = int(match[1])
    return uid, int(match[2] or (os.getgid() if uid == os.getuid() else uid))


def _group_name(gid: int) -> str:
    try:
        return _usable(grp.getgrgid(gid).gr_name)
    except KeyError:
        return f"group{gid}"


def _usable(name: str) -> str:
    """Returns a name that /etc/group can hold. A directory service has names such as `domain users`."""
    return re.sub(r"[^\w.@-]|^-", "_", name, flags=re.ASCII)
