"""Makes the smallest changes to a Dockerfile's text that drop an ARG and mount a secret."""

import re
from typing import NamedTuple

from imagesmith.dockerfile.model import Instruction
from imagesmith.lint.fix.secret_uses import SecretUse, UnsafeFix
from imagesmith.spec.steps import is_root


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Editor:
    def __init__(self, text: str, escape: str) -> None:
        self.text = text
        self.line_starts = [
            int(text.startswith("\ufeff")),
            *(match.end() for match in re.finditer("\n", text)),
        ]
        self.line_starts.append(len(text))
        self.edits: list[Edit] = []
        escape = re.escape(escape)
        # Blanks, and continuations with the comments and empty lines that may follow them.
        self.gap = rf"(?:[ \t]|{escape}[ \t]*\r?\n(?:[ \t]*(?:#[^\n]*)?\r?\n)*)"
        self.word = rf"""(?:"[^"\n]*"|'[^'\n]*'|{escape}\S|[^\s"'{escape}])"""

    def result(self) -> str:
        text = self.text
        for start, end, new in sorted(self.edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def drop_argument(self, step: Instruction, name: str) -> None:
        start, end = self.line_starts[step.line - 1], self.line_starts[step.end_line]
        if {declared for declared, _ in step.pairs} == {name}:
            self.edits.append(Edit(start, end, ""))
            return
        words = list(re.compile(rf"((?>{self.gap}*))((?>{self.word}+))").finditer(self.text, start, end))
        found = [index for index, word in enumerate(words) if word[2].partition("=")[0] == name]
        if len(found) != 1 or len(words) != len(step.arguments) + 1:
            raise UnsafeFix(f"the ARG on line {step.line} is laid out too unusually to edit")
        word, following = words[found[0]], words[found[0] + 1 :]
        # One of the gaps beside it goes too: the one after it, unless that holds a comment or there is none.
        if following and "#" not in following[0][1]:
            self.edits.append(Edit(word.start(2), following[0].start(2), ""))
        elif "#" not in word[1] or following:
            self.edits.append(Edit(word.start(2) if "#" in word[1] else word.start(), word.end(), ""))
        else:
            raise UnsafeFix(f"the ARG on line {step.line} has a comment that would be lost")

    def mount(self, use: SecretUse, name: str, *, as_variable: bool) -> None:
        step, secret = use.inputs.step, secret_id(name)
        if any(secret in (mount.get("id"), mount.get("source")) for mount in step.mounts):
            raise UnsafeFix(f"line {step.line} already mounts a secret named {secret}")
        opening = rf"[ \t]*RUN(?>(?:(?>{self.gap}+)--(?>{self.word}+))*)(?P<gap>(?>{self.gap}+))"
        match = re.compile(opening, re.IGNORECASE).match(self.text, self.line_starts[step.line - 1])
        if not match:
            raise UnsafeFix(f"the RUN on line {step.line} is laid out too unusually to edit")
        flag = f" --mount=type=secret,id={secret}"
        if as_variable:
            flag += f",env={name}"
        if use.is_required:
            flag += ",required=true"
        if not as_variable and not is_root(use.inputs.user):
            flag += ",mode=0444"
        self.edits.append(Edit(match.start("gap"), match.start("gap"), flag))
        if as_variable:
            return
        quietly = "" if use.is_required else " 2>/dev/null"
        export = f'export {name}="$(cat /run/secrets/{secret}{quietly})"'
        if step.is_lone_heredoc:
            doc = step.heredocs[0]
            line = doc.line + 1 if doc.body.startswith("#!") else doc.line
            at = self.line_starts[line - 1]
            indent = re.compile(r"[ \t]*").match(self.text, at)
            self.edits.append(Edit(at, at, f"{indent[0] if indent else ''}{export}\n"))
        else:
            self.edits.append(Edit(match.end(), match.end(), f"{export}; "))


def secret_id(name: str) -> str:
    return name.lower()
