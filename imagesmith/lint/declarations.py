"""Finds the ARGs and ENVs that hold credentials: by their name, their value, or what is done with them."""

import re
from functools import lru_cache

from msgspec import Struct

from imagesmith.credentials import could_be_secret, is_secret_value, is_setting, names_credential, rules_out
from imagesmith.lint.credential_flags import (
    CredentialValue,
    credentials_passed,
    in_options,
    in_settings,
    in_urls_and_headers,
)
from imagesmith.lint.passwords import marks_of_public_keys
from imagesmith.lint.trace.model import Declaration, StageTrace, Trace
from imagesmith.shell.values import UNKNOWN, marks, plain

# These are used beside a credential, as in base64(user:password), and are not one.
_PUBLIC_NAME = re.compile(
    r"(?:user|name|login|account|mail|id|host|url|uri|file|path|dir|version|org|owner|who|scheme|type|prefix)$",
    re.IGNORECASE,
)
# Where these have no default, the value that the build is given has a credential inside.
_CONTAINS_CREDENTIAL = re.compile(r"connection_?string$|webhook(?:_?url)?$", re.IGNORECASE)


class DeclaredCredential(Struct, frozen=True):
    declaration: Declaration
    stage: StageTrace | None
    """Its stage, or None before the first FROM."""
    evidence: str
    """A clause that tells the user why it is a credential, or "" if the name shows that."""
    literal: str
    """The credential, if it is written in the declaration."""

    @property
    def statement(self) -> str:
        """Returns the opening of a message about it, such as "ARG TOKEN is a credential"."""
        statement = f"{self.declaration.step.keyword} {self.declaration.name} is a credential"
        return f"{statement} ({self.evidence})" if self.evidence else statement


@lru_cache(maxsize=1)
def declared_credentials(trace: Trace) -> list[DeclaredCredential]:
    declared: list[tuple[Declaration, StageTrace | None]] = [(found, None) for found in trace.preamble]
    for owner in trace.stages:
        declared += [(event, owner) for event in owner.events if type(event) is Declaration]
    uses = _uses(trace, [declaration for declaration, _ in declared])
    mounts = " ".join(flag for inputs in trace.runs for flag in inputs.step.flags)
    secret_ids = re.findall(r"\bid=\$\{?(\w+)", mounts)
    public = marks_of_public_keys(trace.calls)
    credentials: list[DeclaredCredential] = []
    secret_arguments: dict[str, str] = {}
    for declaration, stage in declared:
        if declaration.name in secret_ids or (declaration.mark in public and declaration.mark not in uses):
            continue
        use = uses.get(declaration.mark)
        is_argument = declaration.step.keyword == "ARG"
        if is_argument:
            verdict = _judge_argument(declaration, use)
        else:
            verdict = _judge_variable(declaration, use, secret_arguments)
        if verdict:
            credentials.append(DeclaredCredential(declaration, stage, *verdict))
            if is_argument:
                secret_arguments[declaration.mark] = declaration.name
    return credentials


def _uses(trace: Trace, declarations: list[Declaration]) -> dict[str, str]:
    """Returns, for each mark that is used as a credential, a clause that says where."""
    passed = [(call.place, credential) for call, credential in credentials_passed(trace)]
    for declaration in declarations:
        value = declaration.value or ""
        if not marks(value):
            continue
        if names_credential(declaration.name):
            passed.append((declaration.place, CredentialValue(value, f"the value of {declaration.name}")))
        passed += [(declaration.place, credential) for credential in _credentials_in(value)]
    uses: dict[str, str] = {}
    for place, credential in passed:
        if is_setting(plain(credential.text)):
            continue
        where = f"line {place.line}" if place.source is trace.source else f"{place.source.path}:{place.line}"
        for mark in marks(credential.text):
            uses.setdefault(mark, f"{where} uses it as {credential.role}")
    public = {declaration.mark for declaration in declarations if _PUBLIC_NAME.search(declaration.name)}
    return {mark: use for mark, use in uses.items() if mark not in public}


def _credentials_in(value: str) -> list[CredentialValue]:
    if "=" not in value and ":" not in value and len(value) <= 15:
        return []
    return [*in_urls_and_headers(value), *in_settings(value), *in_options(value)]


def _literal_credential(declaration: Declaration, is_used_as_credential: bool) -> str:
    """Returns the credential that is written out in the declaration's value, or ""."""
    value = declaration.value or ""
    for credential in _credentials_in(value):
        if credential.literal:
            return credential.literal
    if marks(value) or UNKNOWN in value:
        return ""
    is_secret = is_secret_value(declaration.name, value) or (is_used_as_credential and could_be_secret(value))
    return value if is_secret else ""


def _judge_argument(argument: Declaration, use: str | None) -> tuple[str, str] | None:
    """Returns the evidence and the literal value if the ARG is a credential."""
    name, default = argument.name, plain(argument.value or "")
    by_name = names_credential(name) or bool(_CONTAINS_CREDENTIAL.search(name) and not default)
    literal = _literal_credential(argument, bool(use))
    if by_name and not rules_out(name, default):
        return "", literal
    if use and not rules_out(name, default):
        return use, literal
    if literal:
        return "its default holds one", literal
    return None


def _judge_variable(
    variable: Declaration, use: str | None, secrets: dict[str, str]
) -> tuple[str, str] | None:
    """Returns the evidence and the literal value if the ENV is a credential."""
    literal = _literal_credential(variable, bool(use))
    if literal and names_credential(variable.name):
        return "", literal
    if literal:
        return use or "its value holds one", literal
    for mark in marks(variable.value or ""):
        if mark in secrets:
            return f"it takes the value of ARG {secrets[mark]}", ""
    return None
