"""Follows uv.lock from a project, its groups and its extras to the packages that uv will install."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from imagesmith.plan.python.environments import Environment
from imagesmith.plan.python.uv_files import Dependency, Package, Workspace


class Selection(Struct, frozen=True):
    workspace: Workspace
    projects: frozenset[str]
    """The names of the members whose dependencies are wanted."""
    groups: frozenset[str]
    extras: frozenset[str]

    def conflict(self) -> list[str]:
        """Returns chosen extras and groups that the workspace declares cannot go together, if any."""
        for conflict in self.workspace.lock.conflicts:
            chosen = [
                item.get("extra") or item["group"]
                for item in conflict
                if item.get("package") in self.projects
                and (item.get("extra") in self.extras or item.get("group") in self.groups)
            ]
            if len(chosen) > 1:
                return chosen
        return []

    def packages(self, environment: Environment) -> list[Package]:
        """Returns what is installed in this environment, which is none of the workspace's members."""
        by_name = defaultdict(list)
        for package in self.workspace.lock.packages:
            by_name[package.name].append(package)
        chosen = list(self._as_extras_in_markers())
        found: dict[str, Package] = {}
        followed: set[Dependency] = set()
        pending = list(self._direct_dependencies())
        while pending:
            dependency = pending.pop()
            if dependency in followed or not environment.meets(dependency.marker, chosen):
                continue
            followed.add(dependency)
            for package in by_name[dependency.name]:
                if dependency.version in ("", package.version) and dependency.source in (
                    None,
                    package.source,
                ):
                    found[package.name] = package
                    pending += package.dependencies
                    for extra in dependency.extra:
                        pending += package.optional_dependencies.get(extra, ())
        members = {member.name for member in self.workspace.members.values()}
        return [package for name, package in sorted(found.items()) if name not in members]

    def _direct_dependencies(self) -> Iterator[Dependency]:
        lock = self.workspace.lock
        for package in lock.packages:
            if package.name in self.projects and package.source.folder:
                yield Dependency(name=package.name, source=package.source, extra=tuple(self.extras))
                for group in self.groups:
                    yield from package.dev_dependencies.get(group, ())
        for group in self.groups:
            for requirement in lock.manifest.dependency_groups.get(group, ()):
                yield Dependency(name=requirement.name, extra=requirement.extras, marker=requirement.marker)

    def _as_extras_in_markers(self) -> Iterator[str]:
        """Yields the names by which uv's markers tell conflicting extras and groups apart."""
        for project in self.projects:
            yield from (f"extra-{len(project)}-{project}-{extra}" for extra in self.extras)
            yield from (f"group-{len(project)}-{project}-{group}" for group in self.groups)
