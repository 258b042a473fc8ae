"""Writes a build as the text of a spec."""

from typing import Any

import yaml

from imagesmith.adopt.builds import Build, FromVariables
from imagesmith.text import printable

_KEYS = ("aliases", "dockerfile", "context", "target", "platforms", "args", "labels", "secrets", "run")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        is_source = "file" in data or "env" in data
        is_short = is_source and all(isinstance(value, str | bool) for value in data.values())
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_short)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def spec_text(build: Build) -> str:
    """Returns the spec, under a comment that lists what it lacks."""
    variables: dict[str, Any] = {}
    keys = {key: _escaped(getattr(build, key), variables) for key in _KEYS if getattr(build, key)}
    if variables:
        keys = {"vars": dict(sorted(variables.items())), **keys}
    comments = []
    if build.source:
        comments.append(f"From {build.origin}.")
    comments += [f"Left out {what}: {why}" for what, why in build.left_out.items()]
    header = "".join(f"# {' '.join(printable(comment).split())}\n" for comment in comments)
    return header + yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)


def _escaped(value: Any, variables: dict[str, Any]) -> Any:
    """Returns the data as a spec must write it, and adds the variables that it uses to `variables`."""
    if isinstance(value, FromVariables):
        # Compose lets one variable have another default in each place.
        agrees = all(variables.get(name, source) == source for name, source in value.variables.items())
        if agrees:
            variables.update(value.variables)
            return value.expression
    if isinstance(value, str):
        return value.replace("${{", "${{ '${{' }}")
    if isinstance(value, dict):
        return {key: _escaped(each, variables) for key, each in value.items()}
    if isinstance(value, list):
        return [_escaped(each, variables) for each in value]
    return value
