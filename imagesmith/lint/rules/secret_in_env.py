"""Reports a credential that ENV makes part of the image."""

from collections.abc import Iterator

from imagesmith.lint.declarations import declared_credentials
from imagesmith.lint.findings import Flaw, Rule, StalenessLimits
from imagesmith.lint.trace.model import Trace


def check(trace: Trace, _standards: StalenessLimits) -> Iterator[Flaw]:
    for credential in declared_credentials(trace):
        variable, is_shipped = credential.declaration, credential.stage in trace.shipped
        if variable.step.keyword != "ENV" or not (is_shipped or credential.literal):
            continue
        readers = "the image can read it with `docker inspect`" if is_shipped else "this file can read it"
        hint = "give it to the container with `docker run -e`, or to one step with a secret mount"
        yield Flaw(
            variable.place,
            variable.step,
            subject=variable.name,
            message=f"{credential.statement}; anyone who has {readers}",
            hint=f"revoke it; {hint}" if credential.literal else hint,
            words=(variable.name,),
            secret=credential.literal,
        )


RULE = Rule("secret-in-env", "error", "A credential is stored in the image's environment.", check)
