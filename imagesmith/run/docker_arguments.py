"""The options of --docker-arg that meet imagesmith's own way of starting a container."""

import re
from collections.abc import Sequence

from imagesmith.credentials import is_credential
from imagesmith.errors import BadInput

# These would be overridden, or would leave imagesmith without the container's exit code.
_REFUSED = {
    r"--user(=.*)?|-[it]*u.*": "use imagesmith's own --user",
    r"--entrypoint(=.*)?": "use imagesmith's own --entrypoint",
    r"--detach(=.*)?|-[it]*d[it]*": "run imagesmith itself in the background",
    r"--rm(=.*)?": "leave it out; the container is always removed",
}


def check_docker_arguments(words: Sequence[str]) -> None:
    for word in words:
        for pattern, hint in _REFUSED.items():
            if re.fullmatch(pattern, word):
                raise BadInput(f"--docker-arg={word.partition('=')[0]} cannot take effect", hint)
    for name, value in re.findall(r"(?:^| )(?:--env[= ]|-[it]*e[= ]?)([\w-]+)=(\S*)", " ".join(words)):
        # The first would be overridden, and the others printed.
        if name in ("HOME", "USER", "LOGNAME") or is_credential(name, value):
            raise BadInput(f"--docker-arg cannot set {name}", "use imagesmith's own --env")


def adds_root_group(words: Sequence[str]) -> bool:
    """The container starts in that group, so it cannot tell by itself whether --group-add asked for it."""
    return bool(re.search(r"--group-add[= ](0|root)( |$)", " ".join(words)))
