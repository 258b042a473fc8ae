"""One container, from its creation to its removal."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import BinaryIO

from msgspec.structs import replace

from imagesmith.diagnose import Signature
from imagesmith.engine import containers
from imagesmith.engine.container_spec import ContainerSpec
from imagesmith.engine.secrets import SecretValue
from imagesmith.run.invocation import SHELL, Invocation, starts_a_shell
from imagesmith.run.mounts import SECRETS
from imagesmith.run.orphans import OWNER, owner
from imagesmith.run.outcome import NotStarted, RunOutcome, examine
from imagesmith.run.signals import Relay

_WRITE_WHOLE = 'umask 077 && cat >"$1.part" && mv "$1.part" "$1"'


def run_container(
    invocation: Invocation,
    signatures: Sequence[Signature] = (),
    *,
    output: BinaryIO | None = None,
) -> RunOutcome:
    """Runs the container to its end, on this process's streams or into `output`."""
    relay = Relay()
    with relay.catching(), ExitStack() as stack:
        container, client, has_shell = _launch(invocation, output, stack)
        with relay.relaying(container, has_shell=has_shell):
            _deliver(invocation.setup.values, container, client)
            exit_code = client.wait()
        if relay.received:
            is_own = exit_code >= 0 and not relay.had_to_kill
            return RunOutcome(exit_code=exit_code if is_own else 128 + relay.received, interrupted=True)
        if exit_code < 0:
            return RunOutcome(exit_code=128 - exit_code, interrupted=True)
        if exit_code and output is None and _reader_has_left():
            return RunOutcome(exit_code=128 + signal.SIGPIPE, interrupted=True)
        try:
            return examine(container, invocation.setup, signatures) if exit_code else RunOutcome(exit_code=0)
        except NotStarted as error:
            raise error if output else NotStarted("", error.hint) from None


def _launch(
    invocation: Invocation, output: BinaryIO | None, stack: ExitStack
) -> tuple[str, "subprocess.Popen[bytes]", bool]:
    """Returns the started container, its client, and whether it has a shell.

    `stack` removes the container.
    """
    request, streams = invocation.setup.request, invocation.streams
    spec = invocation.container()
    has_shell = invocation.has_shell or starts_a_shell(invocation.config)
    # Only a name of our own choosing is sure to be nobody else's container.
    if has_shell and output is None and not request.name and not request.docker_arguments:
        stack.callback(containers.remove, name := f"imagesmith-{os.urandom(6).hex()}")
        return name, containers.create_and_start(_marked(replace(spec, name=name))), True
    container = stack.enter_context(_created(spec))
    if not (has_shell := has_shell or _has_shell(container)):
        stack.close()
        container = stack.enter_context(_created_without_shell(invocation))
    return (
        container,
        containers.start(container, stdin=streams.stdin, tty=streams.tty, output=output),
        has_shell,
    )


def _marked(spec: ContainerSpec) -> ContainerSpec:
    """Returns the container with its owner's label, and with a log that can be read back for a diagnosis."""
    label = f"{OWNER}={owner(os.getpid())}"
    return replace(spec, label=(label,), log_driver="json-file", log_opt=("max-size=32m", "max-file=2"))


@contextmanager
def _created(spec: ContainerSpec) -> Iterator[str]:
    container = containers.create(_marked(spec))
    try:
        yield container
    finally:
        containers.remove(container)


@contextmanager
def _created_without_shell(invocation: Invocation) -> Iterator[str]:
    from imagesmith.run.shell_less import account_without_shell, add_account

    account = account_without_shell(invocation)
    with _created(invocation.container_without_shell(account)) as container:
        add_account(container, account, invocation)
        yield container


def _has_shell(container: str) -> bool:
    return bool(containers.read_archive(container, SHELL))


def _reader_has_left() -> bool:
    """Returns whether stdout's reader has closed it, as `head` does. A local command would die of SIGPIPE."""
    pipes = select.poll()
    pipes.register(1, select.POLLERR)
    return any(events & select.POLLERR for _, events in pipes.poll(0))


def _deliver(values: Sequence[SecretValue], container: str, client: "subprocess.Popen[bytes]") -> None:
    """Writes the secrets into the container's memory, so that no disk and no `docker inspect` has them."""
    for secret in values:
        command = SHELL, "-c", _WRITE_WHOLE, "-", f"{SECRETS}/{secret.id}"
        while client.poll() is None and not containers.execute(container, *command, feed=secret.value):
            time.sleep(0.02)
