"""The keys of every step, and the further keys of steps that run commands."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from imagesmith.source import Problem
from imagesmith.spec.nodes import Mapping, items_of
from imagesmith.spec.shapes import Model
from imagesmith.spec.values import (
    Account,
    Count,
    Duration,
    Identifier,
    ImageReference,
    Line,
    Mode,
    Switch,
    Value,
    Variable,
)
from imagesmith.text import shorten

_MOUNT_KEYS = {
    "bind": ("from", "stage", "image", "writable"),
    "cache": ("id", "sharing", "uid", "gid", "mode"),
    "secret": ("id",),
    "tmpfs": (),
}


class Step(Model, frozen=True, kw_only=True):
    kind: ClassVar[str]
    needs_bash: ClassVar[bool] = True
    name: Annotated[Line, "What progress, reports and --until call this step."] = ""
    if_: Annotated[str, "An expression; the step is left out unless it holds."] = ""

    @property
    def title(self) -> str:
        return self.name or shorten(f"{self.kind}: {self.summary()}", 60)

    @property
    def has_helper_stage(self) -> bool:
        """Returns whether it runs in a helper stage, from which only the result is copied."""
        return False

    def summary(self) -> str:
        """Returns a few words on what the step does, for its title."""
        value = getattr(self, self.kind)
        if isinstance(value, str):
            return value
        return ", ".join(value)

    def project_paths(self) -> tuple[str, ...]:
        """Returns the files and folders of the project that the step reads."""
        return ()

    def mistakes(self) -> Iterator[Problem]:
        value = self.node.get(self.kind)
        contents = value.entries if isinstance(value, Mapping) else items_of(value)
        if not contents:
            yield Problem(self.at(), f"`{self.kind}` is empty")


class Mount(Model, frozen=True, kw_only=True):
    type_: Annotated[Literal["bind", "cache", "secret", "tmpfs"], "What is mounted."] = "bind"
    to: Annotated[Line, "Where the step finds it."]
    from_: Annotated[Line, "A path in the project, or in `stage` or `image`."] = "."
    stage: Annotated[Identifier, "Mount from this side stage."] = ""
    image: Annotated[ImageReference, "Mount from this image."] = ""
    writable: Annotated[Switch, "The step may write there; what it writes is discarded."] = False
    id: Annotated[Line, "The secret; or the cache, which by default is named by `to`."] = ""
    sharing: Annotated[Literal["shared", "locked", "private"] | None, "How concurrent builds share it."] = (
        None
    )
    uid: Annotated[Count | None, "The cache's owner."] = None
    gid: Annotated[Count | None, "The cache's group."] = None
    mode: Annotated[Mode, "The cache's permissions, in octal."] = ""

    @property
    def is_of_project(self) -> bool:
        return self.type_ == "bind" and "stage" not in self.node and "image" not in self.node

    def mistakes(self) -> Iterator[Problem]:
        for key in self.node.entries:
            depends_on_type = any(key in keys for keys in _MOUNT_KEYS.values())
            if depends_on_type and key not in _MOUNT_KEYS[self.type_]:
                yield Problem(self.at(key), f"a {self.type_} mount does not take `{key}`")
        if self.stage and self.image:
            yield Problem(self.at("image"), "a mount takes `stage` or `image`, not both")
        if self.type_ == "secret" and "id" not in self.node:
            yield Problem(self.at(), "a secret mount needs `id`")


class ExecutingStep(Step, frozen=True, kw_only=True):
    secrets: Annotated[tuple[Identifier, ...], "Secrets that this step, and no other, may read."] = ()
    ssh: Annotated[Switch, "Let this step use the host's ssh-agent."] = False
    as_: Annotated[Account, "The user who runs this step."] = ""
    timeout: Annotated[Duration | None, "Stop the step after this long: 90, 10m, 1h."] = None
    retries: Annotated[Count | None, "Further attempts after any failure, transient or not."] = None
    mounts: Annotated[tuple[Mount, ...], "Caches and files that it sees, and that do not ship."] = ()
    network: Annotated[Literal["none"] | None, "`none` cuts this step off from the network."] = None
    env: Annotated[dict[Variable, Value], "Variables for this step only; $NAME is expanded."] = {}
    workdir: Annotated[Line, "The folder that this step runs in; $NAME is expanded."] = ""
