"""Steps that set variables, the user or the working directory for the later steps."""

import re
from typing import Annotated, ClassVar

from imagesmith.spec.shapes import Parsed, Verbatim
from imagesmith.spec.steps.common import Step
from imagesmith.spec.values import Line, Owner, Switch, Variable


def parse_env_value(text: str) -> str:
    if re.search(r"[\0\n\r]", text.rstrip("\n")):
        raise ValueError("a Dockerfile cannot hold a value of several lines")
    return text.rstrip("\n")


def is_root(account: str) -> bool:
    return account.partition(":")[0] in ("", "root", "0")


Value = Annotated[str, Parsed(parse_env_value), Verbatim()]


class Env(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "env"
    needs_bash: ClassVar[bool] = False
    env: Annotated[dict[Variable, Value], "Variables; $NAME is expanded."]


class BuildEnv(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "build_env"
    needs_bash: ClassVar[bool] = False
    build_env: Annotated[dict[Variable, Value], "Variables for the later steps, but not for containers."]


class User(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "user"
    needs_bash: ClassVar[bool] = False
    user: Annotated[Owner, "The user from here on. A name that the image lacks is created."]


class Workdir(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "workdir"
    needs_bash: ClassVar[bool] = False
    workdir: Annotated[Line, "The working directory from here on."]
    expand: Annotated[Switch, "Replace $NAME with the image's variable."] = False
