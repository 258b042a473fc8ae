"""Reports a credential that is written out in a command, a script or a requirements file."""

from collections.abc import Iterator

from imagesmith.lint.credential_flags import credentials_passed
from imagesmith.lint.declarations import declared_credentials
from imagesmith.lint.findings import Flaw, Rule, StalenessLimits
from imagesmith.lint.trace.model import Call, LineRange, Trace


def check(trace: Trace, _standards: StalenessLimits) -> Iterator[Flaw]:
    declared = {declaration.literal for declaration in declared_credentials(trace)}
    seen: set[tuple[LineRange, str]] = set()
    for call, credential in credentials_passed(trace):
        secret = credential.literal
        if not secret:
            continue
        place = _where_written(secret, call, trace, search_file=secret not in declared)
        if place and (place, secret) not in seen:
            seen.add((place, secret))
            yield Flaw(
                place,
                call.step,
                subject=credential.role,
                message=f"{credential.role} is written out; anyone who has the file or the image can read it",
                hint="revoke it, and read the new one from a secret mount",
                words=(secret,),
                secret=secret,
            )


def _where_written(secret: str, call: Call, trace: Trace, *, search_file: bool) -> LineRange | None:
    """Returns where the secret is: in the command, in its instruction, or elsewhere in its script."""
    start = secret.split()[0]
    for place in (call.place, LineRange(trace.source, call.step.line, call.step.end_line)):
        if start in place.text:
            return place
    if search_file:
        source = call.place.source
        for number, line in enumerate(source.lines, 1):
            if start in line and not line.lstrip().startswith("#"):
                return LineRange(source, number, number)
    return None


RULE = Rule("secret-literal", "error", "A credential is written out in a command or a script.", check)
