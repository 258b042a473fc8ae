"""Writes what a step sees while it runs as the values of RUN --mount."""

import posixpath
from collections.abc import Iterator

from imagesmith.render.inputs import Inputs
from imagesmith.render.quoting import mount_fields
from imagesmith.render.recipe import SCRIPTS_MOUNT
from imagesmith.spec.paths import parse_relative
from imagesmith.spec.steps import ExecutingStep
from imagesmith.spec.steps.common import Mount


def mounts_of(step: ExecutingStep, inputs: Inputs) -> Iterator[str]:
    if step.project_paths():
        yield f"source={inputs.folder_for(step)},target={SCRIPTS_MOUNT},rw"
    if step.ssh:
        yield "type=ssh,mode=0666,required=true"
    yield from (_mount(mount, inputs) for mount in step.mounts)


def _mount(mount: Mount, inputs: Inputs) -> str:
    if mount.type_ == "secret":
        return mount_fields(type="secret", id=mount.id, target=mount.to, mode="0444")
    if mount.type_ != "bind":
        details = {key: getattr(mount, key) for key in ("id", "sharing", "uid", "gid", "mode")}
        return mount_fields(type=mount.type_, target=mount.to, **details)
    source = mount.from_
    if mount.is_of_project:
        path = parse_relative(source)
        source = posixpath.normpath(f"{inputs.folder_of((path,))}/{path}")
    origin = {"from": mount.stage or mount.image}
    return mount_fields(**origin, source=source, target=mount.to, rw="true" if mount.writable else "")
