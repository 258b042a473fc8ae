"""Turns a `conda` step that names a file into the steps that the file stands for."""

import posixpath
import re
import shlex
from pathlib import Path

from msgspec.structs import fields, replace

from imagesmith.credentials import is_credential
from imagesmith.plan.conda import SUBDIRS
from imagesmith.plan.model import Plan
from imagesmith.plan.python.conda_files import CondaFile, python_in, read_conda_file
from imagesmith.spec.paths import check_exists, parse_relative
from imagesmith.spec.requirements import file_option, is_outside_project, with_included
from imagesmith.spec.steps import Conda, Env, ExecutingStep, Pip, Step
from imagesmith.spec.steps.installing import TOKEN_IN_CHANNEL, parse_channel, parse_requirement
from imagesmith.spec.values import parse_variable
from imagesmith.versions import Version

_MOUNTED = "/run/imagesmith/project"
_EDITABLE = re.compile(r"(?:-e|--editable)[\s=]*")
_LOCAL = re.compile(r"(?:file:)?(?P<path>\.[^\[]*|\w[\w.-]*/[^\[\s]*|[\w.+-]+\.whl)(?P<extras>\[.*\])?")


def steps_of_conda_file(step: Conda, plan: Plan, root: Path) -> list[Step]:
    """Returns a `conda` step, and `env` and `pip` steps if the file has such sections. Raises ValueError."""
    path = step.conda.file
    file = read_conda_file(root, path, SUBDIRS[plan.architecture])
    _refuse_unfit(file, step, plan)
    packages = (*file.packages, *step.conda.packages)
    has_pip = any(re.match(r"(?:[\w-]+::)?pip(?![\w.-])", package) for package in packages)
    if file.pip and not file.is_lock and not has_pip:
        packages += ("pip",)
    channels = (*step.conda.channels, *map(parse_channel, file.channels))
    steps: list[Step] = [replace(step, conda=replace(step.conda, packages=packages, channels=channels))]
    if file.pip:
        steps.append(pip_step_of(step, file, root))
    if file.variables:
        values = {parse_variable(name): text.replace("$", r"\$") for name, text in file.variables.items()}
        steps.append(Env(node=step.node, env=values))
    # `--until` stops after the step that has the name.
    return [*(replace(each, name="") for each in steps[:-1]), replace(steps[-1], name=step.name)]


def _refuse_unfit(file: CondaFile, step: Conda, plan: Plan) -> None:
    path = step.conda.file
    if not file.packages and not file.pip:
        raise ValueError(f"{path} lists no package")
    for package in file.packages:
        if not re.match(r"\w", package):
            raise ValueError(f"'{package}' in {path} is not a conda package")
    if file.is_lock and (step.channels or step.conda.channels or step.conda.packages):
        message = f"{path} is a lock, which says what is installed and where from"
        raise ValueError(message, "give other packages and channels a `conda` step of their own")
    texts = [("", text) for text in (*file.packages, *file.channels, *file.pip)]
    has_token = any(TOKEN_IN_CHANNEL.search(text) for _, text in texts)
    if has_token or any(is_credential(name, text) for name, text in (*texts, *file.variables.items())):
        raise ValueError(
            f"{path} holds a credential, which the image would keep",
            "declare a secret, give it to the step, and write its ${VARIABLE} in the file",
        )
    python, pin = python_in(file), plan.tools.get("python")
    if python and pin and not pin.wanted.may_hold(Version(python)):
        raise ValueError(
            f"{path} is for Python {python}, and the pin is {pin.wanted}",
            f"change the pin at {pin.at}, or the file",
        )


def pip_step_of(step: Conda, file: CondaFile, root: Path) -> Pip:
    """Returns the step for the `pip` section. As with conda, paths start at the file's folder."""
    folder = posixpath.dirname(step.conda.file)
    requirements, files = [], []
    arguments = ["--no-deps"] if file.is_lock else []

    def mounted(relative: str) -> str:
        path = parse_relative(posixpath.join(folder, relative))
        check_exists(root, path)
        files.append(path)
        return posixpath.normpath(f"{_MOUNTED}/{path}")

    for line in file.pip:
        # The project's files are mounted for this step alone, so an editable install would lead nowhere.
        editable = _EDITABLE.match(line)
        if editable:
            line = line[editable.end() :]
        option, local = file_option(line), _LOCAL.fullmatch(line)
        if option:
            flag, path = option
            path = path.removeprefix("file:")
            if not is_outside_project(path):
                path = parse_relative(posixpath.join(folder, path))
                with_included(root, [path])
            requirements.append(f"{flag} {path}")
        elif line.startswith("-"):
            arguments += [mounted(word) if word.startswith(".") else word for word in shlex.split(line)]
        elif local:
            requirements.append(mounted(local["path"]) + (local["extras"] or ""))
        else:
            requirements.append(parse_requirement(line))

    shared = {field.name: getattr(step, field.name) for field in fields(ExecutingStep)}
    return Pip(**shared, pip=tuple(requirements), args=tuple(arguments), files=tuple(files))
