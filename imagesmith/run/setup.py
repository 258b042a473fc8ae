"""The settings of a container that do not depend on its image. They are checked before a pull or a build."""

import os
import posixpath
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.credentials import is_credential
from imagesmith.engine.secrets import SecretValue
from imagesmith.errors import BadInput
from imagesmith.masking import Mask
from imagesmith.run import mounts
from imagesmith.run.accelerator import Vendor
from imagesmith.run.account import Account, by_host_number, choose_account, with_groups
from imagesmith.run.docker_arguments import adds_root_group, check_docker_arguments
from imagesmith.run.gpus import Grant, grant_gpus
from imagesmith.run.mounts import HostMount
from imagesmith.run.repository import find_repository, git_folders, root_in_container, would_hide_the_image
from imagesmith.run.request import Request, defaults_of
from imagesmith.spec.run_defaults import ROOT

if TYPE_CHECKING:
    from imagesmith.spec.model import Secret, Spec


class Setup(Struct, frozen=True, kw_only=True):
    request: Request
    account: Account
    root: Path
    mounts: tuple[HostMount, ...]
    workdir: str
    variables: dict[str, str | None]
    """None takes the host's value."""
    secrets: dict[str, "Secret"]
    values: tuple[SecretValue, ...]
    """Of the secrets that are there. A dry run reads none."""
    gpus: Grant

    def mask(self) -> Mask:
        """Hides the secrets, and the variables that come from the host, since any of those may be a token."""
        hidden = [secret.value for secret in self.values]
        for name, value in self.variables.items():
            if value is None and not _is_harmless(os.environ[name]):
                hidden.append(os.fsencode(os.environ[name]))
            elif value and is_credential(name, value):
                hidden.append(os.fsencode(value))
        return Mask(hidden)


def prepare(
    request: Request,
    root: Path | None,
    spec: "Spec | None",
    *,
    start: Path,
    vendor: Vendor = "",
    dry_run: bool = False,
    checkout: Path | None = None,
) -> Setup:
    """Checks what is cheap to check, and creates the host's folders.

    `root` is the project's, and `start` is the folder that the command starts in. `checkout` is another
    work tree to mount in the repository's place. `vendor` is that of the GPUs that the image is made for.
    """
    root = root or start
    if spec:
        request = _over_spec(request, spec, root)
    check_docker_arguments(request.docker_arguments)
    account = choose_account(request.user)
    if adds_root_group(request.docker_arguments):
        account = replace(account, groups=account.groups | {0: "root"})
    gpus = grant_gpus(request.gpus, vendor, dry_run=dry_run)
    request = replace(request, group_add=by_host_number((*request.group_add, *gpus.groups)))
    account = with_groups(account, request.group_add)
    variables = _variables(request, gpus)
    home = variables.get("HOME") or account.home
    own, workdir = _repository(root, start, request.repo_mount_point, checkout)
    if request.ccache:
        own.append(mounts.bind(cache := mounts.ccache_folder(account), mounts.CCACHE))
        mounts.create(cache, account)
    asked = [
        *(mounts.parse_volume(text, home) for text in request.volumes),
        *(mounts.parse_mount(text, home) for text in request.mounts),
    ]
    chosen = tuple({mount.target: mount for mount in own + asked}.values())
    secrets, values = _secrets(request.secrets, spec, root, dry_run=dry_run)
    for path, is_folder in () if dry_run else mounts.missing_paths(chosen):
        mounts.create(path, account, is_folder=is_folder)
    return Setup(
        request=request,
        account=account,
        root=root,
        mounts=chosen,
        workdir=posixpath.normpath(posixpath.join(workdir, request.workdir)),
        variables=variables,
        secrets=secrets,
        values=values,
        gpus=gpus,
    )


def _over_spec(request: Request, spec: "Spec", root: Path) -> Request:
    """Returns the request on top of the spec's `run:` block, with `${{ root }}` filled in."""
    in_container = ROOT
    if any(ROOT in text for text in (*spec.run.env.values(), *spec.run.volumes, *spec.run.named_volumes)):
        in_container = root_in_container(root, request.repo_mount_point or spec.run.repo_mount_point)
    return request.over(defaults_of(spec.run, root, str(find_repository(root)), in_container))


def _repository(
    root: Path, start: Path, mount_point: str, checkout: Path | None
) -> tuple[list[HostMount], str]:
    """Returns the repository's mounts, and the working directory within them."""
    repository = find_repository(root)
    if not mount_point and would_hide_the_image(repository):
        return [], "/"
    seen_at = Path(posixpath.normpath(mount_point or repository))
    mounted = checkout or repository
    places = [(mounted, seen_at), *git_folders(mounted, seen_at)]
    return [mounts.bind(*place) for place in places], str(seen_at / start.relative_to(repository))


def _is_harmless(value: str) -> bool:
    return value.lower() in ("true", "false") or (value.startswith("/") and os.path.lexists(value))


def _variables(request: Request, gpus: Grant) -> dict[str, str | None]:
    ccache = [f"CCACHE_DIR={mounts.CCACHE}", "CCACHE_TEMPDIR=/tmp/ccache", "CCACHE_MAXSIZE"]
    variables: dict[str, str | None] = {}
    for entry in (*(ccache if request.ccache else ()), *gpus.variables, *request.variables):
        name, equals, value = entry.partition("=")
        if not name or any(character.isspace() for character in name):
            raise BadInput(f"--env: '{name}' is no variable's name", "write NAME or NAME=VALUE")
        if equals or name in os.environ:
            variables[name] = value if equals else None
    return variables


def _secrets(
    wanted: tuple[str, ...], spec: "Spec | None", root: Path, *, dry_run: bool
) -> tuple[dict[str, "Secret"], tuple[SecretValue, ...]]:
    if not wanted:
        return {}, ()
    from imagesmith.run.secrets import choose_secrets, read_values

    secrets = choose_secrets(wanted, spec.secrets if spec else {})
    return secrets, () if dry_run else read_values(secrets, root)
