"""Secrets that a command finds in /run/secrets."""

import csv
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from imagesmith.build.secrets import read_secrets
from imagesmith.engine.secrets import SecretValue
from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.source import suggest
from imagesmith.spec.consistency import secret_variable
from imagesmith.spec.model import Secret

_FORMS = "write the id of a secret in the spec, id=ID,env=VARIABLE or id=ID,src=FILE"


def choose_secrets(wanted: Iterable[str], declared: Mapping[str, Secret]) -> dict[str, Secret]:
    """Returns the secrets for ids that the spec declares, and for what `docker build --secret` takes."""
    return dict(_choose(text, declared) for text in wanted)


def read_values(secrets: Mapping[str, Secret], root: Path) -> tuple[SecretValue, ...]:
    try:
        return read_secrets(secrets, root)
    except InvalidSpec as error:
        first = error.problems[0]
        # One from --secret has no place in a spec to point at.
        raise error if first.location.path else BadInput(first.message) from None


def _choose(text: str, declared: Mapping[str, Secret]) -> tuple[str, Secret]:
    pairs = (field.partition("=") for field in next(csv.reader([text if "=" in text else f"id={text}"])))
    fields = {name: value for name, _, value in pairs}
    name, variable = fields.pop("id", ""), fields.pop("env", "")
    file = fields.pop("src", "") or fields.pop("source", "")
    fields.pop("type", "")
    is_named = re.fullmatch(r"[A-Za-z][\w.-]*", name, re.ASCII)
    # What was typed is not repeated, since it may be the value itself.
    if fields or not is_named or (variable and (file or not variable.isidentifier())):
        raise BadInput("--secret is not understood", _FORMS)
    if variable or file:
        return name, Secret(env=variable, file=str(Path(file).expanduser().absolute()) if file else "")
    if name not in declared:
        hint = suggest(name, declared) or f"name its source: --secret id={name},env={secret_variable(name)}"
        raise BadInput(f"no secret '{name}' is declared", hint)
    return name, declared[name]
