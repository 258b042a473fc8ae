"""How `run` reads its command line: Docker's flags on either side of IMAGE, and then the command."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from imagesmith.cli import OWN_ERROR_CODE
from imagesmith.cli.options import Command, parsed_by
from imagesmith.run.outcome import OWN_ERROR
from imagesmith.run.request import Request
from imagesmith.spec import values

_NOT_FOR_A_SHELL = ("interactive", "tty", "output_format", "entrypoint")
_CONTAINER_OPTIONS = (
    click.option(
        "-e",
        "--env",
        "variables",
        multiple=True,
        metavar="NAME[=VALUE]",
        help="Set a variable, or pass it on.",
    ),
    click.option("-v", "--volume", "volumes", multiple=True, metavar="SOURCE:TARGET[:ro]", help="Mount it."),
    click.option(
        "--mount", "mounts", multiple=True, metavar="DIR", help="Mount at its own path; or Docker's type=…"
    ),
    click.option(
        "--repo-mount-point",
        metavar="DIR",
        callback=parsed_by(values.parse_mount_point),
        help="Where the repository appears; by default at its host path.",
    ),
    click.option("-w", "--workdir", metavar="DIR", help="By default the current folder."),
    click.option("-u", "--user", metavar="UID:GID", help="By default yours."),
    click.option("--sudo/--no-sudo", default=None, help="Allow sudo without a password."),
    click.option("--ccache/--no-ccache", default=None, help="Keep a ccache between runs."),
    click.option(
        "--secret",
        "secrets",
        multiple=True,
        metavar="ID",
        help="As /run/secrets/ID: one of the spec's, or id=ID,env=VARIABLE or id=ID,src=FILE.",
    ),
    click.option(
        "--gpus",
        metavar="WHICH",
        callback=parsed_by(values.parse_gpus),
        help="auto, all, a number, or device=0,1.",
    ),
    click.option("--no-gpu", is_flag=True, help="Whatever the spec says."),
    click.option("--cpus", metavar="N", callback=parsed_by(values.parse_cpus), help="A limit, such as 1.5."),
    click.option("-m", "--memory", metavar="SIZE", callback=parsed_by(values.parse_size), help="A limit."),
    click.option("--shm-size", metavar="SIZE", callback=parsed_by(values.parse_size), help="Of /dev/shm."),
    click.option(
        "--net",
        "--network",
        "network",
        metavar="NETWORK",
        envvar="IMAGESMITH_NETWORK",
        show_envvar=True,
        help="By default `build.network`.",
    ),
    click.option("-p", "--publish", "ports", multiple=True, metavar="HOST:PORT", help="Publish a port."),
    click.option("--name", metavar="NAME", help="The container's name."),
    click.option("--cap-add", multiple=True, metavar="CAPABILITY", help="Such as SYS_PTRACE."),
    click.option("--device", "devices", multiple=True, metavar="PATH", help="Such as /dev/fuse."),
    click.option("--ipc", metavar="MODE", callback=parsed_by(values.parse_ipc), help="Such as host."),
    click.option(
        "--ulimit",
        "ulimits",
        multiple=True,
        metavar="NAME=LIMIT",
        callback=parsed_by(values.parse_ulimit),
        help="Such as memlock=-1.",
    ),
    click.option(
        "--group-add",
        multiple=True,
        metavar="GROUP",
        callback=parsed_by(values.parse_group),
        help="The host's, or else the image's.",
    ),
    click.option(
        "--security-opt",
        multiple=True,
        metavar="OPTION",
        callback=parsed_by(values.parse_security_option),
        help="Such as seccomp=unconfined.",
    ),
    click.option("--privileged", is_flag=True, help="As in Docker."),
    click.option("--entrypoint", metavar="PROGRAM", help="Instead of the image's; '' for none."),
    click.option(
        "--docker-arg",
        "docker_arguments",
        multiple=True,
        metavar="WORD",
        help="Any other: --docker-arg=--pid=host",
    ),
)


def container_options(function: Command) -> Command:
    """Each but --no-gpu is passed under the name that it has in a `Request`."""
    for option in reversed(_CONTAINER_OPTIONS):
        function = option(function)
    return function


class RunCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The second word that is no option starts the command, whose own options are not ours."""
        ctx.meta[OWN_ERROR_CODE] = OWN_ERROR
        image = self._end_of_options(args, 0)
        if args[image : image + 1] == ["--"]:
            own, words = args[:image], args[image + 1 :]
        else:
            end = self._end_of_options(args, image + 1)
            own, words = args[:image] + args[image + 1 : end], args[image : image + 1] + args[end:]
        if words[1:2] == ["--"]:
            del words[1]
        try:
            # An option that lacks its value must not take the -- for one.
            is_cut_short = self._end_of_options(own, 0) > len(own)
            return super().parse_args(ctx, own if is_cut_short or not words else [*own, "--", *words])
        except click.UsageError as error:
            error.show()
            ctx.exit(OWN_ERROR)

    def _end_of_options(self, args: list[str], index: int) -> int:
        with_value = {
            name
            for option in self.params
            if isinstance(option, click.Option) and not option.is_flag
            for name in option.opts
        }
        while index < len(args) and (word := args[index]).startswith("-") and word != "--":
            # In -ite, the e takes the next word; in -eX, it takes X.
            joined = [] if word.startswith("--") else [f"-{letter}" in with_value for letter in word[1:]]
            index += 2 if word in with_value or (joined[-1:] == [True] and not any(joined[:-1])) else 1
        return index


def shell_command(context: click.Context, *, has_default: bool) -> str:
    """Returns the command line that opens a shell in the same surroundings.

    `has_default` says that the spec has a command, which would run instead.
    """
    words = ["imagesmith", "run", context.params["image"], *_given(context)]
    if has_default:
        words.append("-i")
    if Path(os.environ.get("PWD", ".")).resolve() != Path.cwd():
        words += ["-C", str(Path.cwd())]
    return shlex.join(words)


def _given(context: click.Context) -> Iterator[str]:
    from imagesmith.credentials import is_credential

    for option in context.command.params:
        name = option.name or ""
        is_typed = context.get_parameter_source(name) == ParameterSource.COMMANDLINE
        if not isinstance(option, click.Option) or not is_typed or name in _NOT_FOR_A_SHELL:
            continue
        given = context.params.get(name, ())
        if option.is_flag:
            yield option.opts[0] if given else option.secondary_opts[0]
            continue
        for value in map(str, given if isinstance(given, tuple) else [given]):
            variable, _, assigned = value.partition("=")
            is_hidden = name == "variables" and is_credential(variable, assigned)
            yield from (option.opts[0], variable if is_hidden else value)


def request_of(program: tuple[str, ...], flags: dict[str, Any]) -> Request:
    """Returns the request that the flags of `container_options` make."""
    if flags.pop("no_gpu"):
        flags["gpus"] = "none"
    return Request(command=program, **{key: value for key, value in flags.items() if value is not None})
