"""Steps that set variables, the user or the working directory for the later steps."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from imagesmith.source import Problem
from imagesmith.spec.shapes import Model
from imagesmith.spec.steps.common import Step
from imagesmith.spec.values import Count, Group, Line, Owner, Switch, Value, Variable


def is_root(account: str) -> bool:
    return account.partition(":")[0] in ("", "root", "0")


class Env(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "env"
    needs_bash: ClassVar[bool] = False
    env: Annotated[dict[Variable, Value], "Variables; $NAME is expanded."]


class BuildEnv(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "build_env"
    needs_bash: ClassVar[bool] = False
    build_env: Annotated[dict[Variable, Value], "Variables for the later steps, but not for containers."]


class UserOptions(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "name"
    name: Annotated[Owner, "USER or USER:GROUP."]
    uid: Annotated[Count | None, "The user's number."] = None
    groups: Annotated[tuple[Group, ...], "Further groups. One that the image lacks is created."] = ()

    @property
    def has_details(self) -> bool:
        return self.uid is not None or bool(self.groups)

    def mistakes(self) -> Iterator[Problem]:
        user, _, group = self.name.partition(":")
        if self.has_details and ("$" in self.name or user.isdecimal()):
            yield Problem(self.at("name"), "`uid` and `groups` need a plain name", "write one such as ci")
        if self.groups and group:
            message = "a container that starts as USER:GROUP gets no further groups"
            yield Problem(self.at("groups"), message, f"write `name: {user}`, and add {group} to `groups`")
        if self.uid is not None and (self.uid == 0) != (user == "root"):
            yield Problem(self.at("uid"), "root, and only root, has the uid 0", "choose one such as 1001")


class User(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "user"
    needs_bash: ClassVar[bool] = False
    user_: Annotated[UserOptions, "The user from here on. A name that the image lacks is created."]

    @property
    def user(self) -> str:
        """Returns what follows USER in a Dockerfile."""
        return self.user_.name


class Workdir(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "workdir"
    needs_bash: ClassVar[bool] = False
    workdir: Annotated[Line, "The working directory from here on."]
    expand: Annotated[Switch, "Replace $NAME with the image's variable."] = False
