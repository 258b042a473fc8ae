"""What `status` found, as text."""

from collections.abc import Sequence

from click import style

from imagesmith.output.releases import facts
from imagesmith.output.tables import NO_IMAGES
from imagesmith.release.status import Standing
from imagesmith.source import Location
from imagesmith.text import count

_STATES = {
    "up-to-date": "up to date",
    "spec-ahead": "the spec is ahead of staging",
    "staging-ahead": "staging is ahead of production",
}
_PROBLEMS = {
    "staging": "points at staging",
    "missing": "points at nothing: the registry has no such image",
    "withdrawn": "points at a withdrawn image",
    "moved": "is no longer the digest in the ledger",
    "outdated": "is not the ledger's latest entry",
    "unpinned": "is in no pin file; name it in one, or list the image under `promotion.unpinned`",
}


def describe_standings(standings: Sequence[Standing]) -> str:
    return "\n\n".join(map(_describe, standings)) or NO_IMAGES


def _describe(standing: Standing) -> str:
    staged, step = standing.staged, _next_step(standing)
    rows = [("production", standing.production or "nothing yet")]
    if staged:
        rows.append(
            ("staged", f"{staged.ref}, {count(staged.days, 'day')} ago" if staged.days else staged.ref)
        )
        rows += [("waits on", text) for text in staged.objections if standing.state == "staging-ahead"]
    for pin in standing.bad_pins:
        rows.append(("bad pin", f"{Location(pin.path, pin.line)}: {pin.ref} {_PROBLEMS[pin.problem]}"))
    rows.append(("next", step and f"imagesmith {step} {standing.name}"))
    mark = style("!", fg="yellow") if step else style("✓", fg="green")
    heading = f"{style(standing.name, bold=True)}  {_STATES[standing.state]}{_age(standing)}"
    return f"{style('✗', fg='red') if standing.bad_pins else mark} {heading}\n{facts(rows)}"


def _age(standing: Standing) -> str:
    if standing.days is None:
        return ""
    if standing.days_exact:
        return f", for {count(standing.days, 'day')}" if standing.days else ", for less than a day"
    return f", for at least {count(standing.days, 'day')} (the clone is shallow)"


def _next_step(standing: Standing) -> str:
    if standing.state == "spec-ahead":
        return "stage"
    if not standing.staged:
        return ""
    return "verify" if standing.staged.objections else "promote"
