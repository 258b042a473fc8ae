"""Reports a credential that is passed as a build argument."""

from collections.abc import Iterator

from imagesmith.lint.declarations import declared_credentials
from imagesmith.lint.findings import Flaw, Rule, StalenessLimits
from imagesmith.lint.trace.model import Trace


def check(trace: Trace, _standards: StalenessLimits) -> Iterator[Flaw]:
    arguments = [
        argument for argument in declared_credentials(trace) if argument.declaration.step.keyword == "ARG"
    ]
    in_stages = {argument.declaration.name for argument in arguments if argument.stage}
    shipped = {argument.declaration.name for argument in arguments if argument.stage in trace.shipped}
    for argument in arguments:
        name = argument.declaration.name
        if argument.stage:
            is_shipped = argument.stage in trace.shipped
        else:  # Before the first FROM, it counts as shipped unless only discarded stages declare it.
            is_shipped = name in shipped or name not in in_stages
        hint = (
            f"mount it as a secret: RUN --mount=type=secret,id={name.lower()} …; --fix does so where it can"
        )
        if argument.literal:
            consequence = "its default is there for anyone who has the file or the image"
            hint = "revoke it, remove the default, and mount the new one as a secret"
        elif is_shipped:
            consequence = "`docker history` shows its value to anyone who has the image"
        else:
            consequence = "its stage is discarded, but the build's log, cache and provenance keep its value"
        yield Flaw(
            argument.declaration.place,
            argument.declaration.step,
            subject=name,
            message=f"{argument.statement}; {consequence}",
            hint=hint,
            words=(name,),
            severity=None if is_shipped or argument.literal else "warning",
            secret=argument.literal,
        )


RULE = Rule("secret-in-arg", "error", "A credential is passed as a build argument.", check)
