"""Tests staged digests, and puts the results on record against them."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from imagesmith.credentials import redact
from imagesmith.engine.emulation import require_platform_in_containers
from imagesmith.errors import BadInput, WorkFailed
from imagesmith.ledger import Evidence, now
from imagesmith.project.image import Image, Variant
from imagesmith.release.branch import Change, Tip
from imagesmith.release.committed import checkout_for_gates, require_committed
from imagesmith.release.desk import Desk
from imagesmith.release.records import Staged
from imagesmith.release.requirements import Requirement, mismatch, objections, requirements
from imagesmith.release.trials import Tally, run_checks, run_gate
from imagesmith.source import suggest
from imagesmith.text import printable, shorten


class Finding(Struct, frozen=True, kw_only=True):
    """In a dry run, nothing has passed or failed."""

    kind: str
    name: str
    platform: str
    repeat: int
    passed: int = 0
    failed: int = 0
    cause: str = ""
    log: str | None = None


class Verdict(Struct, frozen=True):
    name: str
    ref: str
    digest: str
    results: list[Finding]
    objections: list[str]
    """What `promote` would still say."""


class Verification(Struct, frozen=True):
    images: list[Verdict]
    dry_run: bool
    commit: str | None
    warnings: Sequence[str] = ()

    @property
    def has_failed(self) -> bool:
        return any(result.failed for image in self.images for result in image.results)


class _Case(Struct):
    image: Image
    staged: Staged
    tallies: dict[Requirement, Tally] = {}
    url: str = ""


def verify(desk: Desk, images: Sequence[Image], platforms: Sequence[str] = ()) -> Verification:
    desk.branch.check_writable()
    tip = desk.branch.fetch()
    cases = [_case(desk, tip, image) for image in images]
    require_committed(desk, [case.image for case in cases])
    work = [(case, variant) for case in cases for variant in _variants(case, platforms)]
    warnings: list[str] = []
    refs: dict[str, dict[str, str]] = {}
    for case in cases:
        refs[case.image.name] = _as_served(desk, case)
        warnings += _doubts(desk, case)
    for _, variant in () if desk.dry_run else work:
        require_platform_in_containers(variant.platform)
    has_gates = any(gate.run for _, variant in work for gate in variant.plan.spec.gates)
    with checkout_for_gates(desk) if has_gates and not desk.dry_run else nullcontext() as checkout:
        if checkout:
            warnings.append(
                "the work tree holds more than HEAD, so the gates ran in a clean checkout of HEAD"
            )
        for case, variant in work:
            case.tallies |= _tried(desk, case.image, variant, refs[variant.name][variant.platform], checkout)
    return replace(_recorded(desk, cases), warnings=warnings)


def report(desk: Desk, image: Image, gate: str, digest: str, *, passed: bool, url: str) -> Verification:
    """An outside CI's word on an external gate. It needs neither an engine nor a registry."""
    name, case = image.name, _case(desk, desk.branch.fetch(), image)
    gates = {each.name: each for each in requirements(case.image) if each.kind != "checks"}
    external = [each.name for each in gates.values() if each.kind == "external"]
    if gate not in external:
        hint = f"`imagesmith verify {name}` runs that one" if gate in gates else suggest(gate, external)
        raise BadInput(f"{name} has no external gate '{gate}'", hint or "add one to the spec's `gates`")
    if digest != case.staged.digest:
        raise WorkFailed(
            f"the result is for {digest}, but {name} is staged as {case.staged.digest}",
            "nothing was recorded; run the gate on what is staged now",
        )
    case.tallies, case.url = {gates[gate]: Tally(int(passed), int(not passed))}, url
    return _recorded(desk, [case])


def _case(desk: Desk, tip: Tip, image: Image) -> _Case:
    staged = desk.staged(tip, image.name)
    return _Case(desk.as_built_for(image, staged.platforms), staged)


def _variants(case: _Case, wanted: Sequence[str]) -> list[Variant]:
    variants = {each.platform: each for each in case.image.variants if each.platform in case.staged.platforms}
    if lacking := [
        platform for platform in wanted or [case.image.native.platform] if platform not in variants
    ]:
        raise BadInput(
            f"{case.image.name} is not staged for {lacking[0]}",
            f"it is for {', '.join(case.staged.platforms)}",
        )
    return [variants[platform] for platform in wanted or variants]


def _as_served(desk: Desk, case: _Case) -> dict[str, str]:
    """Each platform's own digest, since the classic image store holds only one platform of an index."""
    name, staged = case.image.name, case.staged
    if not (served := desk.registries.find(name, staged.by_digest)):
        raise WorkFailed(f"the registry no longer has {staged.by_digest}", f"`imagesmith stage {name}` again")
    repository = staged.reference.repository
    return {each: f"{repository}@{served.members.get(each, served.digest)}" for each in staged.platforms}


def _doubts(desk: Desk, case: _Case) -> Iterator[str]:
    name, staged = case.image.name, case.staged
    if differs := mismatch(case.image, staged):
        yield f"{name}: {differs}"
    if desk.registries.digest(name, staged.ref) != staged.digest:
        yield f"{staged.ref} no longer names the staged digest, which is what was verified; stage it again"


def _tried(
    desk: Desk, image: Image, variant: Variant, ref: str, checkout: Path | None
) -> dict[Requirement, Tally]:
    wanted = [each for each in requirements(image) if each.platform == variant.platform]
    if desk.dry_run:
        return dict.fromkeys(wanted, Tally(0, 0))
    desk.registries.pull(variant.key, ref, variant.platform)
    tallies = {}
    for requirement in wanted:
        if requirement.kind == "checks":
            tallies[requirement] = run_checks(desk, variant, ref, checkout)
        else:
            tallies[requirement] = run_gate(desk, variant, ref, requirement, checkout)
    return tallies


def _recorded(desk: Desk, cases: list[_Case]) -> Verification:
    evidence = {case.image.name: () if desk.dry_run else tuple(_evidence(desk, case)) for case in cases}
    overtaken: list[str] = []

    def change(tip: Tip) -> Change:
        records = []
        overtaken.clear()
        for case in cases:
            name, staged = case.image.name, desk.staged(tip, case.image.name)
            if staged.digest == case.staged.digest:
                case.staged = replace(staged, evidence=staged.evidence + evidence[name])
                records.append(replace(tip.record(name), staged=case.staged))
            else:
                overtaken.append(f"{staged.by} staged {name} anew meanwhile, as {staged.ref}")
        failed = any(tally.failed for case in cases for tally in case.tallies.values())
        return Change(f"Verify {', '.join(evidence)}: {'failed' if failed else 'passed'}", records)

    commit = None if desk.dry_run else desk.branch.update(change).commit
    if overtaken:
        raise WorkFailed(
            "\n".join(overtaken), "the results for the earlier digest were dropped; verify again"
        )
    return Verification([_verdict(case) for case in cases], desk.dry_run, commit)


def _evidence(desk: Desk, case: _Case) -> Iterator[Evidence]:
    for requirement, tally in case.tallies.items():
        yield Evidence(
            kind=requirement.kind,
            name=requirement.name,
            platform=requirement.platform,
            command=requirement.command,
            passed=tally.passed,
            failed=tally.failed,
            cause=shorten(redact(printable(tally.cause)), 200),
            url=case.url,
            commit=desk.git.head,
            by=desk.git.user,
            at=now(),
        )


def _verdict(case: _Case) -> Verdict:
    results = [
        Finding(kind=each.kind, name=each.name, platform=each.platform, repeat=each.repeat, **asdict(tally))
        for each, tally in case.tallies.items()
    ]
    staged = case.staged
    return Verdict(case.image.name, staged.ref, staged.digest, results, objections(case.image, staged))
