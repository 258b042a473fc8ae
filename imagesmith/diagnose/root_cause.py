"""Decides which of the failures in a step's output is the root cause."""

from collections.abc import Iterator

from msgspec import structs

from imagesmith.diagnose.step_log import ADJACENT_LINES, Evidence, StepLog

_NEARBY_LINES = 30
_DISTANT_LINES = 200


def root_cause(steps: list[StepLog]) -> Evidence | None:
    """Starts at the last real failure, and walks back for as long as an earlier one explains it."""
    evidence = [item for step in steps for item in _unresolved(step)]
    evidence.sort(key=lambda item: item.number)
    if not evidence:
        return None
    root = _last(evidence, "cause", "symptom") or _last(evidence, "summary")
    if root is None:
        # A warning is the cause only if nothing else went wrong afterwards.
        root = evidence[-1]
        errors = [step.error for step in steps if step.error]
        if any(error.number > root.number and error.rule.role != "gave-up" for error in errors):
            return None
    for earlier in reversed(evidence):
        if earlier.number < root.number and _explains(earlier, root):
            root = earlier
    return root


def _unresolved(step: StepLog) -> Iterator[Evidence]:
    """Yields the failures that the step did not recover from. One that it may have becomes a warning."""
    for item in step.evidence:
        traits = item.rule.traits
        is_warning = item.rule.role == "warning"
        retried = item.number <= step.retry_at and not traits.persistent
        went_on = item.number < step.progress_at and (is_warning or not traits.persistent)
        if went_on and (is_warning or retried or traits.often_harmless or item is not step.evidence[-1]):
            continue
        if is_warning and traits.often_harmless and item.number < step.output_at:
            continue
        if went_on or retried or _failed_much_later(step, item):
            yield item._replace(rule=structs.replace(item.rule, role="warning"))
        else:
            yield item


def _failed_much_later(step: StepLog, item: Evidence) -> bool:
    """Returns whether the step's last error came too long after `item` to be its consequence."""
    traits = item.rule.traits
    if step.error is None or item.fatal or traits.persistent:
        return False
    distance = _NEARBY_LINES if traits.often_harmless else _DISTANT_LINES
    return step.error.number > item.number + distance


def _last(evidence: list[Evidence], *roles: str) -> Evidence | None:
    return next((item for item in reversed(evidence) if item.rule.role in roles), None)


def _explains(earlier: Evidence, later: Evidence) -> bool:
    """Returns whether the later failure is taken for a consequence of the earlier one."""
    before, after = earlier.rule, later.rule
    if before.category == after.category:
        return _is_more_precise(earlier, later)
    if not (before.traits.persistent or earlier.fatal) and later.number - earlier.number > _DISTANT_LINES:
        return False
    if after.role == "symptom" and before.category in after.traits.explains:
        return False
    if before.role == "warning":
        return after.role in ("symptom", "summary") and after.category in before.traits.warns_of
    if before.traits.often_harmless:
        follows = after.role != "cause" and (before.category != "missing-file" or after.traits.often_harmless)
        return after.role == "summary" or (follows and later.number - earlier.number <= ADJACENT_LINES)
    if before.role == "summary":
        return after.traits.often_harmless or after.role == "summary"
    return after.role in ("symptom", "summary") or after.category in before.traits.explains


def _is_more_precise(earlier: Evidence, later: Evidence) -> bool:
    """Returns whether the earlier of two lines of one category says more, as it usually does."""
    before, after = earlier.rule, later.rule
    if (before.transient is None) != (after.transient is None):
        return after.transient is None
    if after.role == "summary":
        return True
    if before.role == "warning" and after.role == "symptom" and after.category in before.traits.warns_of:
        return later.number - earlier.number <= ADJACENT_LINES
    if before.role in ("summary", "warning") or (before.role == "symptom" and after.role == "cause"):
        return False
    if before.category in ("compile", "link"):
        return True
    if earlier.line in later.line or (after.hint and not before.hint):
        return False
    return later.number - earlier.number <= (1 if before.traits.often_harmless else _NEARBY_LINES)
