"""The smallest changes to a Dockerfile's text that drop an ARG and mount a secret."""

import re
from typing import NamedTuple

from imagesmith.dockerfile.model import Instruction
from imagesmith.lint.fix.needs import Need, Unsafe
from imagesmith.spec.steps import is_root


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Editor:
    def __init__(self, text: str, escape: str) -> None:
        self.text = text
        self.starts = [int(text.startswith("\ufeff")), *(match.end() for match in re.finditer("\n", text))]
        self.starts.append(len(text))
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
        start, end = self.starts[step.line - 1], self.starts[step.end_line]
        if {declared for declared, _ in step.pairs} == {name}:
            self.edits.append(Edit(start, end, ""))
            return
        words = list(re.compile(rf"((?>{self.gap}*))((?>{self.word}+))").finditer(self.text, start, end))
        found = [index for index, word in enumerate(words) if word[2].partition("=")[0] == name]
        if len(found) != 1 or len(words) != len(step.arguments) + 1:
            raise Unsafe(f"the ARG on line {step.line} is laid out too unusually to edit")
        word, following = words[found[0]], words[found[0] + 1 :]
        # One of the gaps beside it goes too: the one after it, unless that holds a comment or there is none.
        if following and "#" not in following[0][1]:
            self.edits.append(Edit(word.start(2), following[0].start(2), ""))
        elif "#" not in word[1] or following:
            self.edits.append(Edit(word.start(2) if "#" in word[1] else word.start(), word.end(), ""))
        else:
            raise Unsafe(f"the ARG on line {step.line} has a comment that would be lost")

    def mount(self, need: Need, name: str, *, as_variable: bool) -> None:
        step, secret = need.reading.step, secret_id(name)
        if any(secret in (mount.get("id"), mount.get("source")) for mount in step.mounts):
            raise Unsafe(f"line {step.line} already mounts a secret named {secret}")
        opening = rf"[ \t]*RUN(?>(?:(?>{self.gap}+)--(?>{self.word}+))*)(?P<gap>(?>{self.gap}+))"
        if not (match := re.compile(opening, re.IGNORECASE).match(self.text, self.starts[step.line - 1])):
            raise Unsafe(f"the RUN on line {step.line} is laid out too unusually to edit")
        flag = (
            f" --mount=type=secret,id={secret}"
            + f",env={name}" * as_variable
            + ",required=true" * need.is_required
        )
        if as_variable:
            self.edits.append(Edit(match.start("gap"), match.start("gap"), flag))
            return
        if not is_root(need.reading.user):
            flag += ",mode=0444"
        self.edits.append(Edit(match.start("gap"), match.start("gap"), flag))
        export = f'export {name}="$(cat /run/secrets/{secret}{"" if need.is_required else " 2>/dev/null"})"'
        if step.is_lone_heredoc:
            doc = step.heredocs[0]
            at = self.starts[doc.line - 1 + doc.body.startswith("#!")]
            indent = re.compile(r"[ \t]*").match(self.text, at)
            self.edits.append(Edit(at, at, f"{indent[0] if indent else ''}{export}\n"))
        else:
            self.edits.append(Edit(match.end(), match.end(), f"{export}; "))


def secret_id(name: str) -> str:
    return name.lower()
