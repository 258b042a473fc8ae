"""What a build cannot vouch for. An image that has any of it is shown without a ✓."""

from imagesmith.project.image import Image


def unchecked_in(image: Image, tools: dict[str, str]) -> tuple[str, ...]:
    """Returns a line for each such thing. `tools` are the versions that were measured in the image."""
    problems = [problem for variant in image.variants for problem in variant.plan.unchecked]
    lines = [f"{each.location}: " + "; ".join(filter(None, [each.message, each.hint])) for each in problems]
    if cuda := image.native.plan.cuda:
        for tool, version in (("cuda", cuda.version), ("cudnn", cuda.cudnn)):
            if version and tool not in tools:
                lines.append(f"{cuda.at}: {tool} {version} could not be measured in this image")
    return tuple(dict.fromkeys(lines))
