"""What images ask of the host: platforms, secrets and certificates."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from imagesmith.build.secrets import check_agent, read_secrets, source_of
from imagesmith.engine.emulation import require_platform
from imagesmith.errors import ImagesmithError, InvalidSpec
from imagesmith.project.certificates import read_certificates
from imagesmith.project.image import Variant
from imagesmith.run.doctor.model import HostCheck, failed, failed_with, ok
from imagesmith.spec.model import Secret
from imagesmith.spec.values import host_platform


def check_platforms(variants: Sequence[Variant], builder: str) -> Iterator[HostCheck]:
    for platform in dict.fromkeys(variant.platform for variant in variants):
        try:
            require_platform(platform, builder)
        except ImagesmithError as error:
            yield failed_with("platform", error, "check `docker buildx inspect`")
        else:
            yield ok("platform", f"{platform}, {'native' if platform == host_platform() else 'runs here'}")


def check_secrets(variants: Sequence[Variant], root: Path) -> Iterator[HostCheck]:
    """Values are read, and never shown."""
    checks = []
    for variant in variants:
        spec = variant.plan.spec
        needed = variant.recipe.secrets | {name: spec.secrets[name] for name in spec.run.secrets}
        checks += [_check_secret(name, secret, root) for name, secret in needed.items()]
        try:
            check_agent(variant.recipe.steps)
        except InvalidSpec as error:
            problem = error.problems[0]
            checks.append(failed("ssh", f"{problem.location}: {problem.message}", problem.hint))
    yield from dict.fromkeys(checks)


def check_certificates(path: str, root: Path) -> Iterator[HostCheck]:
    try:
        if read_certificates(path, root):
            yield ok("certificates", path)
    except ImagesmithError as error:
        yield failed_with("certificates", error, "point `build.ca_certificates` at a PEM file")


def _check_secret(name: str, secret: Secret, root: Path) -> HostCheck:
    source = source_of(secret)
    try:
        values = read_secrets({name: secret}, root)
    except InvalidSpec as error:
        fix = f"export {secret.env}" if secret.env else f"put it in {source}, readable by you"
        return failed("secret", error.problems[0].message, f"{fix}, or mark the secret `optional: true`")
    return ok("secret", f"{name}, from {source}" if values else f"{name} is optional, and {source} is empty")
