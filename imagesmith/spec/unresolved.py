"""Expands a file's matrix into one spec for each image, and decodes each for a platform."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.catalog.systems import parse_system
from imagesmith.spec.base import Base
from imagesmith.spec.consistency import check_consistency
from imagesmith.spec.decoder import Decoder
from imagesmith.spec.matrix import combinations
from imagesmith.spec.model import Spec
from imagesmith.spec.nodes import Mapping, Node, Scalar
from imagesmith.spec.problems import Problems
from imagesmith.spec.run_defaults import ROOT, RunDefaults
from imagesmith.spec.scope import Scope, expressions_in
from imagesmith.spec.values import parse_image_name
from imagesmith.spec.variable_files import is_file_variable, read_variable

# `include` or `matrix.include` in an expression, but not in one of its strings or as a key of something else.
_QUOTED = re.compile(r"""(?<!matrix\[)(?:'[^']*'|"[^"]*")""")
_INCLUDE = re.compile(r"(?:\bmatrix\.|(?<![\w.]))include\b")


class UnresolvedSpec(Struct, frozen=True):
    """One image's YAML, merged with what it extends. Its expressions wait for a platform."""

    name: str
    path: str
    node: Mapping
    matrix: dict[str, Node]
    """This image's value for each variable of the matrix."""
    root: Path

    def parent(self, problems: Problems) -> str:
        decoder = Decoder(problems, self._scope())
        return str(decoder.field(Base, self.node.section("base"), "parent", default=""))

    def aliases(self, problems: Problems) -> tuple[str, ...]:
        decoder = Decoder(problems, self._scope())
        return tuple(decoder.field(Spec, self.node, "aliases", default=()))

    def platforms(self, problems: Problems) -> tuple[str, ...]:
        decoder = Decoder(problems, self._scope())
        platforms = decoder.field(Spec, self.node, "platforms", default=())
        return tuple(dict.fromkeys(platforms))

    def uses_variable(self, name: str) -> bool:
        """Returns whether an expression or an `if` mentions the name."""
        return any(re.search(rf"\b{re.escape(name)}\b", text) for text in _expressions(self.node))

    def decode(
        self,
        platform: str,
        problems: Problems,
        root_base: Base | None = None,
        project_tools: Collection[str] = (),
    ) -> Spec:
        """Returns the spec for a platform. A child takes `os` and `cuda` from its oldest ancestor's base."""
        known: dict[str, Any] = {"arch": platform.split("/")[1]}
        if root_base:
            known["os"] = root_base.os.name if root_base.os else None
            known["cuda"] = str(root_base.cuda.version) if root_base.cuda else None
            known["rocm"] = str(root_base.rocm) if root_base.rocm else None
        for_build = Decoder(problems, self._scope(**known), project_tools)
        # The repository is mounted, and so `root` has a value, only once a container starts.
        for_containers = Decoder(problems, self._scope(**known, root=ROOT))
        spec = replace(
            for_build.whole(Spec, self.node.without("run", "gates")),
            node=self.node,
            run=for_containers.field(Spec, self.node, "run", RunDefaults()),
            gates=for_containers.field(Spec, self.node, "gates", ()),
        )
        if "base" not in self.node and "dockerfile" not in self.node and not problems.found:
            hint = (
                "add `base: {os: ubuntu24.04}`, or start the file's name with _ if it is only for `extends`"
            )
            problems.add(self.node.at, "the spec has no `base`", hint)
        check_consistency(spec, problems)
        return spec

    def _scope(self, **known: Any) -> Scope:
        if self.name:
            known["name"] = self.name
        scope = Scope(**known)
        if "os" not in known:
            base = self.node.section("base")
            scope.define("os", partial(_os_of, base, scope))
            scope.define("cuda", partial(_version_of, "cuda", base, scope))
            scope.define("rocm", partial(_version_of, "rocm", base, scope))
        variables = {name: entry.value for name, entry in self.node.section("vars").entries.items()}
        scope.define_all("vars", variables)
        for name, value in variables.items():
            if is_file_variable(value):
                scope.define(name, partial(self._read_from_file, scope, value))
        scope.define_all("matrix", self.matrix)
        return scope

    def _read_from_file(self, scope: Scope, node: Node) -> str:
        file_and_key = {key: str(value) for key, value in scope.value_of(node).items()}
        return read_variable(self.root, **file_and_key)


def expand(stem: str, path: str, node: Mapping, problems: Problems) -> list[UnresolvedSpec]:
    """Returns the images that one file describes: one for each combination of its matrix."""
    name_node = node.get("name") or Scalar(node.at, stem)
    if not isinstance(name_node, Scalar):
        problems.add(name_node.at, "`name` takes text")
        return []
    by_name: dict[str, UnresolvedSpec] = {}
    for combination in combinations(
        node.section("matrix"), problems, has_include_axis=_has_include_axis(node)
    ):
        with problems.at(name_node.at):
            unnamed = UnresolvedSpec("", path, node, combination, problems.root)
            name = parse_image_name(unnamed._scope().expand(name_node.text))
            if name in by_name:
                example = stem + "".join("_${{ " + axis + " }}" for axis in combination)
                message = f"the matrix makes several images called '{name}'"
                problems.add(name_node.at, message, f"add name: {example}")
                break
            by_name[name] = UnresolvedSpec(name, path, node.without("name"), combination, problems.root)
    return list(by_name.values())


def _has_include_axis(spec: Mapping) -> bool:
    """Returns whether the matrix's `include` is a variable, which shows in an expression that reads it."""
    if "include" not in spec.section("matrix"):
        return False
    return any(_INCLUDE.search(_QUOTED.sub("", text)) for text in _expressions(spec))


def _expressions(node: Node, key: str = "") -> Iterator[str]:
    """Yields the text of each `${{ … }}` and each `if` under a node."""
    if isinstance(node, Mapping):
        for name, entry in node.entries.items():
            yield from _expressions(entry.key)
            yield from _expressions(entry.value, name)
    elif not isinstance(node, Scalar):
        for item in node.items:
            yield from _expressions(item)
    elif key == "if":
        yield node.text
    else:
        yield from expressions_in(node.text)


def _os_of(base: Mapping, scope: Scope) -> str | None:
    """Returns the value of `os` in expressions: ubuntu22.04, however the base spells it."""
    node = base.get("os")
    if not isinstance(node, Scalar):
        return None
    text = scope.expand(node.text)
    try:
        return parse_system(text).name
    except ValueError:
        return text  # The decoder reports it, at its own line.


def _version_of(key: str, base: Mapping, scope: Scope) -> str | None:
    """Returns the value of `cuda` or `rocm` in expressions."""
    node = base.section(key).get("version") or base.get(key)
    if not isinstance(node, Scalar):
        return None
    return scope.expand(node.text)
