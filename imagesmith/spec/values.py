"""The types of single values in a spec. Each parser takes text, and raises ValueError(message, hint)."""

import os
import re
from collections.abc import Callable
from typing import Annotated

from imagesmith.reference import COMPONENT, Reference
from imagesmith.source import suggest
from imagesmith.spec.shapes import KnownTool, Parsed, Splittable, Verbatim
from imagesmith.versions import Range, Version

PLATFORMS = (
    "linux/amd64",
    "linux/arm64",
    "linux/386",
    "linux/arm/v7",
    "linux/ppc64le",
    "linux/s390x",
    "linux/riscv64",
)
_ARCHITECTURES = {
    "x86_64": "amd64",
    "aarch64": "arm64",
    "arm64/v8": "arm64",
    "i386": "386",
    "i686": "386",
    "armv7l": "arm/v7",
    "arm": "arm/v7",
}
_RESOURCES = (
    *("core", "cpu", "data", "fsize", "locks", "memlock", "msgqueue", "nice"),
    *("nofile", "nproc", "rss", "rtprio", "rttime", "sigpending", "stack"),
)
_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600}


def matching(pattern: str, what: str, hint: str) -> Callable[[str], str]:
    """Returns a parser that refuses text which does not match, saying that it is not `what`."""

    def parse(text: str) -> str:
        if not re.fullmatch(pattern, text.strip(), re.ASCII):
            raise ValueError(f"{text!r} is not {what}", hint)
        return text.strip()

    return parse


def one_line(text: str) -> str:
    if re.search(r"[\x00-\x08\n-\x1f\x7f]", text.strip()):
        raise ValueError("this must be one line, without control characters")
    if not text.strip():
        raise ValueError("this must not be empty")
    return text.strip()


def parse_env_value(text: str) -> str:
    if re.search(r"[\0\n\r]", text.rstrip("\n")):
        raise ValueError("a Dockerfile cannot hold a value of several lines")
    return text.rstrip("\n")


def parse_platform(text: str) -> str:
    architecture = text.strip().lower().removeprefix("linux/")
    platform = f"linux/{_ARCHITECTURES.get(architecture, architecture)}"
    if platform not in PLATFORMS:
        raise ValueError(f"unknown platform '{text}'", suggest(platform, PLATFORMS))
    return platform


def parse_architecture(text: str) -> str:
    return parse_platform(text).split("/")[1]


def host_platform() -> str:
    return parse_platform(os.uname().machine)


def parse_duration(text: str) -> int:
    """Returns whole seconds, from 90, 90s, 10m or 1h30m."""
    # "1 hour 30 minutes" becomes "1h30m".
    compact = re.sub(r"\s|(?<=m)in(?:utes?)?|(?<=s)ec(?:onds?)?|(?<=h)(?:ours?|r)", "", text.lower())
    parts = re.findall(r"(\d+(?:\.\d+)?)([smh]?)", compact)
    seconds = round(sum(float(number) * _SECONDS[unit] for number, unit in parts if len(number) < 10))
    if "".join(number + unit for number, unit in parts) != compact or seconds < 1:
        raise ValueError(
            f"'{text}' is not a duration", "write seconds, or a number with s, m or h: 90, 10m, 1h30m"
        )
    return seconds


def at_least(lowest: int) -> Callable[[str], int]:
    """Returns a parser of whole numbers from `lowest` upwards."""

    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", text.strip()) or int(text) < lowest:
            raise ValueError(f"'{text}' is not a whole number of {lowest} or more")
        return int(text)

    return parse


def parse_seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?s?", text.strip()):
        raise ValueError(f"'{text}' is not a number of seconds")
    return float(text.strip().removesuffix("s"))


def parse_switch(text: str) -> bool:
    if text.lower() not in ("true", "yes", "on", "false", "no", "off"):
        raise ValueError(f"'{text}' is neither true nor false")
    return text.lower() in ("true", "yes", "on")


def is_url(text: str) -> bool:
    return "://" in text


def checksum(digits: int) -> Callable[[str], str]:
    """Returns a parser of checksums that have this many hexadecimal digits."""

    def parse(text: str) -> str:
        digest = re.sub(r"^sha\d+:", "", text.strip().lower())
        if not re.fullmatch(f"[0-9a-f]{{{digits}}}", digest):
            hint = ""
            if len(digest) != digits and len(digest) in (64, 128):
                hint = f"it is as long as a sha{len(digest) * 4}"
            raise ValueError(f"a sha{digits * 4} is {digits} hexadecimal digits", hint)
        return digest

    return parse


def parse_absolute(text: str) -> str:
    path = one_line(text)
    if not path.startswith("/"):
        raise ValueError(f"'{path}' is not an absolute path", "start it with /")
    return path


def parse_url(text: str) -> str:
    url = one_line(text)
    if not re.fullmatch(r"(?:https?|ftp|file)://\S+", url):
        raise ValueError("this is not a URL", "start it with https://, and write a space as %20")
    return url


parse_image_name = matching(
    rf"(?=.{{1,128}}$){COMPONENT}", "an image name", "use lower-case letters and digits, joined by . _ or -"
)
parse_variable = matching(
    r"[A-Za-z_]\w*", "a variable's name", "use letters, digits and _, and start with a letter"
)
parse_size = matching(r"\d+(\.\d+)?([kmgtKMGT]i?)?[bB]?", "a size", "write it as 500m or 2g")
parse_cpus = matching(r"\d+(\.\d+)?|\.\d+", "a number of processors", "write it as 4 or 1.5")
parse_group = matching(r"\w[\w.-]*", "a group", "write a name or a number, one to a list item")
parse_mount_point = matching(r"/+[^/\n].*", "a folder in the container", "write a path such as /workspace")


parse_ipc = matching(
    r"host|private|shareable|none|container:[\w.-]+", "an IPC namespace", "write host, private or shareable"
)
parse_security_option = matching(
    r"(seccomp|apparmor|label|systempaths)[=:][^\n]+|(no-new-privileges|writable-cgroups)([=:](true|false))?",
    "a security option",
    "write one as Docker takes it, such as seccomp=unconfined or no-new-privileges",
)


def parse_resource(text: str) -> str:
    if text not in _RESOURCES:
        raise ValueError(f"there is no limit called '{text}'", suggest(text, _RESOURCES))
    return text


def parse_limit(text: str) -> str:
    """Returns LIMIT or SOFT:HARD, with -1 for unlimited."""
    limit = text.strip().replace("unlimited", "-1")
    if not re.fullmatch(r"(-1|[0-9]{1,18})(:(-1|[0-9]{1,18}))?", limit):
        raise ValueError(f"'{text}' is not a limit", "write a whole number, -1 for none, or SOFT:HARD")
    soft, _, hard = limit.partition(":")
    if hard not in ("", "-1") and not 0 <= int(soft) <= int(hard):
        raise ValueError(f"the soft limit in '{text}' is above the hard one", "write SOFT:HARD")
    return limit


def parse_ulimit(text: str) -> str:
    resource, _, limit = text.partition("=")
    return f"{parse_resource(resource)}={parse_limit(limit)}"


def parse_gpus(text: str) -> str:
    """Returns auto, all, none, a number or device=…, which may be written in the quotes that docker needs."""
    choice = text.strip().strip('"')
    synonyms = {"true": "all", "yes": "all", "false": "none", "no": "none", "off": "none", "0": "none"}
    if choice.lower() in (*synonyms, "auto", "all", "none"):
        return synonyms.get(choice.lower(), choice.lower())
    if not re.fullmatch(r"[1-9]\d{0,2}|device=[\w:/-]+(, ?[\w:/-]+)*", choice, re.ASCII):
        raise ValueError(
            f"'{text}' is not a choice of GPUs", "write auto, all, none, a number, or device=0,1"
        )
    return choice.replace(" ", "")


Line = Annotated[str, Parsed(one_line)]
Switch = Annotated[bool, Parsed(parse_switch)]
Count = Annotated[int, Parsed(at_least(0))]
PositiveCount = Annotated[int, Parsed(at_least(1))]
Duration = Annotated[int, Parsed(parse_duration)]
Platform = Annotated[str, Parsed(parse_platform)]
ExactVersion = Annotated[Version, Parsed(lambda text: Version.parse(text.strip()))]
VersionRange = Annotated[Range, Parsed(Range.parse)]
ImageReference = Annotated[str, Parsed(lambda text: str(Reference.parse(text.strip())))]
ImageName = Annotated[str, Parsed(parse_image_name)]
Variable = Annotated[str, Parsed(parse_variable)]
Identifier = Annotated[
    str,
    Parsed(
        matching(
            r"[A-Za-z][\w.-]*", "a usable name", "use letters, digits, . _ and -, and start with a letter"
        )
    ),
]
RunnerLabel = Annotated[
    str,
    Parsed(matching(r"\w[\w .:=/+-]*", "a runner's label", "use letters, digits, blanks and . _ : = / + -")),
]
Account = Annotated[
    str,
    Parsed(
        matching(r"\w[\w.-]*(:\w[\w.-]*)?", "a user", "write a name or a number, with :GROUP if you need one")
    ),
]
Group = Annotated[str, Parsed(parse_group)]
Value = Annotated[str, Parsed(parse_env_value), Verbatim()]
Ipc = Annotated[str, Parsed(parse_ipc)]
Resource = Annotated[str, Parsed(parse_resource)]
Limit = Annotated[str, Parsed(parse_limit)]
SecurityOption = Annotated[str, Parsed(parse_security_option)]
Size = Annotated[str, Parsed(parse_size)]
Cpus = Annotated[str, Parsed(parse_cpus)]
Gpus = Annotated[str, Parsed(parse_gpus)]
MountPoint = Annotated[str, Parsed(parse_mount_point)]
_ACCOUNT_PART = r"(?:\w|\$\w|\$\{\w+\})(?:[\w.-]|\$\w|\$\{\w+\})*"
# Like Account, but it may hold variables, which BuildKit expands.
Owner = Annotated[
    str,
    Parsed(
        matching(
            f"{_ACCOUNT_PART}(:{_ACCOUNT_PART})?",
            "a user",
            "write a name, a number or a $VARIABLE, with :GROUP if you need one",
        )
    ),
]
Mode = Annotated[str, Parsed(matching("0?[0-7]{3,4}", "a file mode", "write it in octal, such as 0755"))]
AbsolutePath = Annotated[str, Parsed(parse_absolute)]
Url = Annotated[str, Parsed(parse_url)]
Sha256 = Annotated[str, Parsed(checksum(64))]
Sha512 = Annotated[str, Parsed(checksum(128))]
ToolName = Annotated[str, KnownTool()]
Words = Annotated[tuple[str, ...], Splittable()]
