"""Whether a driver and a card suit an image's CUDA."""

from collections.abc import Iterator, Mapping, Sequence

from imagesmith.catalog.cuda import find_toolkit, toolkits
from imagesmith.run.doctor.model import HostCheck, failed, ok, warning
from imagesmith.run.doctor.requirement import admits, requirements
from imagesmith.run.nvidia import Card
from imagesmith.text import shorten
from imagesmith.versions import Version


def check_driver(card: Card, cuda: Version, variables: Mapping[str, str]) -> HostCheck:
    """`variables` are the image's."""
    toolkit, cuda = find_toolkit(cuda), cuda.cut(2)
    native, floor = (toolkit.driver, toolkit.minimum_driver) if toolkit else (None, None)
    subject = f"{card.driver}" + (f", made for CUDA {card.cuda}," if card.cuda else "")
    fix = _update(card, cuda)
    if (card.cuda and card.cuda >= cuda) or (native and card.driver >= native):
        return ok("driver", f"{subject} runs CUDA {cuda}")
    if not card.cuda and not native and not floor:
        return warning("driver", f"the catalog cannot tell whether {subject} runs CUDA {cuda}", fix)
    is_same_major = card.cuda and card.cuda.cut(1) == cuda.cut(1) and cuda.is_(">=", "11")
    if (floor and card.driver >= floor) or (not floor and is_same_major):
        limits = "PTX compiled at run time and newer calls fail, with errors 222 and 36"
        return warning("driver", f"{subject} runs CUDA {cuda} by minor-version compatibility; {limits}", fix)
    if _is_listed(card, variables.get("NVIDIA_REQUIRE_CUDA", "")):
        return warning("driver", f"{subject} runs CUDA {cuda} only through the image's cuda-compat", fix)
    needs = f", which needs {floor or native}" if floor or native else ""
    return failed("driver", f"{subject} is too old for CUDA {cuda}{needs}", fix)


def check_requirements(
    cards: Sequence[Card], cuda: Version | None, variables: Mapping[str, str], *, is_enforced: bool = True
) -> Iterator[HostCheck]:
    """Only NVIDIA's hook enforces them, so without it a host that they refuse gets a warning."""
    report = failed if is_enforced else warning
    for name, requirement in requirements(variables).items():
        try:
            refused = [card for card in cards if not admits(requirement, card)]
        except ValueError as error:
            yield report("requirement", f"{name} has the invalid term '{error}'", "mend it in the image")
            continue
        if not refused:
            yield ok("requirement", f"{name} admits this host")
            continue
        card = refused[0]
        detail = f"{name} ({shorten(requirement, 50)}) refuses the {card.name} with driver {card.driver}"
        if not is_enforced:
            detail += ", but this engine can use CDI, which does not test that"
        update = _update(card, cuda) if cuda else "update the driver"
        way_out = "-e NVIDIA_DISABLE_REQUIRE=true skips this test, and CUDA may then fail later"
        yield report("requirement", detail, f"{update}; {way_out}")


def check_card(card: Card, cuda: Version) -> HostCheck:
    toolkit = find_toolkit(cuda)
    if card.capability is None or toolkit is None:
        unknown = (
            "the driver does not tell its architecture" if toolkit else f"the catalog has no CUDA {cuda}"
        )
        return HostCheck("card", "skipped", f"{card.name}: {unknown}")
    major, minor = card.capability.padded(2)
    number, subject = major * 10 + minor, f"{card.name} is sm_{major}{minor}"
    if number in toolkit.architectures:
        return ok("card", f"{subject}, which CUDA {toolkit.version} compiles for")
    if near := [other for other in toolkit.architectures if other // 10 == major and other < number]:
        return ok("card", f"{subject}, and runs what CUDA {toolkit.version} compiles for sm_{max(near)}")
    fitting = [other.version for other in toolkits() if number in other.architectures]
    if number < min(toolkit.architectures) or (fitting and fitting[-1] < toolkit.version):
        fix = (
            f"set `base.cuda` to {fitting[-1]} or older, or use a newer card"
            if fitting
            else "use a newer card"
        )
        return failed("card", f"{subject}, which CUDA {toolkit.version} no longer supports", fix)
    detail = f"{subject}, newer than CUDA {toolkit.version}; a program without PTX gets error 209"
    return warning("card", detail, f"raise `base.cuda`{f' to {fitting[0]} or newer' if fitting else ''}")


def _is_listed(card: Card, requirement: str) -> bool:
    """NVIDIA's images name the brands and older drivers that their own libcuda works with."""
    by_brand = " ".join(choice for choice in requirement.split() if "brand=" in choice)
    try:
        return bool(by_brand) and admits(by_brand, card)
    except ValueError:
        return False


def _update(card: Card, cuda: Version) -> str:
    toolkit = find_toolkit(cuda)
    wanted = (
        f"{toolkit.driver} or newer" if toolkit and toolkit.driver else f"one made for CUDA {cuda.cut(2)}"
    )
    can_lower = card.cuda and card.cuda < cuda.cut(2)
    return f"update the driver to {wanted}" + (f", or lower `base.cuda` to {card.cuda}" if can_lower else "")
