"""Tracks and expands the ARGs and ENVs that a stage has declared so far."""

import re
from collections.abc import Mapping

from msgspec import Struct

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.document import Item
from imagesmith.adopt.importing.draft import SpecDraft
from imagesmith.credentials import is_credential, is_setting, names_credential
from imagesmith.dockerfile.variables import expand_leniently, platform_arguments, referenced
from imagesmith.spec.consistency import secret_variable

_WITH_OPERATOR = re.compile(r"(?<!\\)\$\{(\w+)(:?[-+?]|##?|%%?|//?)((?:[^{}]|\$\{\w+\})*)\}")
_PROXY = re.compile(r"(?:https?|ftp|no|all)_proxy", re.IGNORECASE)


class VariableValue(Struct, frozen=True):
    text: str
    is_env: bool = False
    is_set: bool = True
    secrets: tuple[str, ...] = ()
    """The secrets that it is made of. If there are any, the spec may not hold it."""


class StageVariables:
    def __init__(self, draft: SpecDraft, known: Mapping[str, VariableValue], *, is_complete: bool) -> None:
        """Starts from `known`. `is_complete` says that the base sets nothing but PATH."""
        self.draft, self.known, self.is_complete = draft, dict(known), is_complete

    @classmethod
    def before_stages(cls, draft: SpecDraft) -> "StageVariables":
        automatic = platform_arguments(f"linux/{placeholders.var('arch')}")
        return cls(draft, {name: VariableValue(text) for name, text in automatic.items()}, is_complete=True)

    def expand(self, word: str, line: int, *, keep_env: bool = False) -> str:
        """Returns the word unquoted, with placeholders. `keep_env` leaves one even for a known ENV."""
        values = {name: self._value_of(name, keep_env) for name in referenced(word)}

        def replace_expression(match: re.Match[str]) -> str:
            name = f"_{len(values)}_"
            values[name] = self._apply_operator(match, line, keep_env)
            return f"${{{name}}}"

        if "'" in word and _WITH_OPERATOR.search(word):
            values = {name: self._value_now(name, line) for name in values}
        else:
            word = _WITH_OPERATOR.sub(replace_expression, word)
        return expand_leniently(word, values, self.draft.dockerfile.escape)

    def expand_fully(self, word: str, line: int) -> str:
        """Expands a word for a place in which a spec cannot read the image's variables."""
        return self.drop_env(self.expand(word, line), line)

    def drop_env(self, text: str, line: int) -> str:
        """Takes the image's variables in the text as empty, and notes each."""
        for name in placeholders.env_names(text):
            self.draft.note(line, f"${name} has no value that import can see, and is taken as empty")
        return placeholders.without_env(text)

    def declare_arg(self, name: str, default: str | None, outer: "StageVariables", line: int) -> Item | None:
        """Declares an ARG, and returns the var or the secret that it becomes, if any."""
        draft = self.draft
        if default is None and name in outer.known:
            self.known[name] = outer.known[name]
            return None
        if (
            default is None
            and name not in draft.build_args
            and (name in self.known or _PROXY.fullmatch(name))
        ):
            return None  # It keeps its value; and Docker passes a proxy on by itself.
        text = draft.build_args.get(name, self.expand(default or "", line))
        value = draft.fill_vars(text)
        if placeholders.has_env(text):
            self.known[name] = VariableValue(text, secrets=self.secrets_in(text))
            return None
        if is_credential(name, value) or (names_credential(name) and not is_setting(value)):
            is_optional = not value and (default is not None or not draft.is_named_in_a_run(name))
            return self._make_secret("ARG", name, line, optional=is_optional, had_value=bool(value))
        var = draft.declare_var(name, text, line)
        is_set = default is not None or name in draft.build_args
        self.known[name] = VariableValue(text if "$" in value else placeholders.var(var), is_set=is_set)
        return draft.vars[var]

    def declare_env(self, name: str, text: str, line: int) -> bool:
        """Declares an ENV, and returns whether the image may keep it."""
        if secrets := self.secrets_in(text):
            self.known[name] = VariableValue(text, secrets=secrets)
            self.draft.note(line, f"ENV {name} holds a secret, so only steps see it; it is not in the image")
        elif is_credential(name, placeholders.for_expansion(self.draft.fill_vars(text))):
            self._make_secret("ENV", name, line, optional=False, had_value=True)
        else:
            self.known[name] = VariableValue(text, is_env=True)
        return self.known[name].is_env

    def _make_secret(self, keyword: str, name: str, line: int, *, optional: bool, had_value: bool) -> Item:
        secret = self.draft.declare_secret(name, line, variable=name, optional=optional)
        self.known[name] = VariableValue(placeholders.env(secret_variable(secret)), secrets=(secret,))
        lost = ", and its value is not copied" if had_value else ""
        self.draft.note(
            line, f"{keyword} {name} is now the secret {secret}{lost}; set ${name} when you build"
        )
        return self.draft.secrets[secret]

    def secrets_in(self, text: str) -> tuple[str, ...]:
        names = placeholders.env_names(text)
        every = (secret for value in self.known.values() for secret in value.secrets)
        return tuple(dict.fromkeys(secret for secret in every if secret_variable(secret) in names))

    def _value_of(self, name: str, keep_env: bool) -> str:
        value = self.known.get(name)
        if value is None:
            is_surely_unset = self.is_complete and name != "PATH"
            return "" if is_surely_unset and not keep_env else placeholders.env(name)
        if value.is_env and (keep_env or placeholders.has_env(value.text)):
            return placeholders.env(name)
        return value.text

    def _apply_operator(self, match: re.Match[str], line: int, keep_env: bool) -> str:
        name, operator, operand = match.groups()
        placeholder = self._value_of(name, keep_env)
        if operator.endswith("?"):
            return placeholder
        if placeholder == placeholders.env(name) and operator.endswith(("-", "+")):
            return placeholders.env(name + operator + self.expand(operand, line, keep_env=keep_env))
        is_set = {other for other in referenced(match[0]) if other in self.known and self.known[other].is_set}
        values = {other: self._value_now(other, line) for other in referenced(match[0])}
        return expand_leniently(
            match[0], {other: values[other] for other in is_set}, self.draft.dockerfile.escape
        )

    def _value_now(self, name: str, line: int) -> str:
        text = self.drop_env(self._value_of(name, False), line)
        if placeholders.VAR.search(text):
            self.draft.note(line, f"the expression on ${name} is worked out now, and will not follow its var")
        return self.draft.fill_vars(text)
