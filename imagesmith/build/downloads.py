"""What a runner that has one pushed image must download for another, and which steps are the cause."""

from collections import Counter

from msgspec import Struct

from imagesmith.engine.registry import RemoteConfig, RemoteImage
from imagesmith.repack.history import steps_of_layers


class StepDownload(Struct, frozen=True):
    step: str
    bytes: int


class Download(Struct, frozen=True):
    bytes: int
    of: int
    """The compressed size of all the layers."""
    steps: list[StepDownload]
    """The largest first."""


def download_between(old: RemoteImage, new: RemoteImage, platform: str) -> Download | None:
    """Returns the layers of `new` that `old` lacks, or None if either is not for the platform."""
    had, wanted = _for_platform(old, platform), _for_platform(new, platform)
    if had is None or wanted is None or not wanted.layers:
        return None
    steps = dict(zip(wanted.blobs, steps_of_layers(wanted.whole), strict=False))
    present = {blob.digest for blob in had.blobs}
    by_step: Counter[str] = Counter()
    for blob in dict.fromkeys(wanted.blobs):
        if blob.digest not in present:
            by_step[steps.get(blob) or "the base"] += blob.size
    causes = [StepDownload(step, size) for step, size in by_step.most_common()]
    return Download(by_step.total(), sum(blob.size for blob in set(wanted.blobs)), causes)


def _for_platform(image: RemoteImage, platform: str) -> RemoteConfig | None:
    if not image.members:
        return image.configs[0]
    configs = dict(zip(image.members, image.configs, strict=True))
    return configs.get(platform)
