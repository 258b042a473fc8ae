"""Quotes users' text as words of a Dockerfile or a shell."""

import itertools
import json
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence

from imagesmith.spec.consistency import secret_variable
from imagesmith.spec.steps import ExecutingStep
from imagesmith.spec.steps.fetching import Fetched
from imagesmith.text import printable
from imagesmith.versions import Range

_WIDTH = 100
_PLAIN = re.compile(r"[\w./*@+][\w./*@+:,=-]*", re.ASCII)
_VARIABLE = r"\$[A-Za-z_]|\$\{[A-Za-z_]\w*(?::?[-+](?:\$\{\w+\}|[\w./:;$,=+@ -])*)?\}"
_IN_ENV = re.compile(rf'(?P<kept>\\\$|{_VARIABLE})|[\\"$]', re.ASCII)


def comment(text: str) -> str:
    return " ".join(printable(text).split())


def literal(text: str) -> str:
    """Returns one word of a Dockerfile, in which nothing is expanded."""
    return text if _PLAIN.fullmatch(text) else '"' + re.sub(r'[\\"$]', r"\\\g<0>", text) + '"'


def expanding(text: str) -> str:
    r"""Returns a value for ENV. $NAME, ${NAME} and ${NAME:-word} are expanded, and \$ is a dollar sign."""
    if _PLAIN.fullmatch(text):
        return text
    return '"' + _IN_ENV.sub(lambda match: match["kept"] or "\\" + match[0], text) + '"'


def shell_expanding(text: str) -> str:
    """Returns one word of a shell, in which the same is expanded as in ENV, and nothing else."""
    escaped = _IN_ENV.sub(lambda match: match["kept"] or "\\" + match[0], text)
    return '"' + escaped.replace("`", "\\`") + '"'


def setup(step: ExecutingStep) -> str:
    """Returns a line for `sh -e` that gives a step its own `env` and `workdir`, or an empty string."""
    commands = [f"export {name}={shell_expanding(value)}" for name, value in step.env.items()]
    if step.workdir:
        folder = shell_expanding(step.workdir)
        commands += [f"command -p mkdir -p -- {folder}", f"cd -- {folder}"]
    return "; ".join(commands)


def paths(sources: Sequence[str], destination: str, *, expand: bool = False) -> str:
    """Returns the arguments of COPY. With `expand`, variables are replaced as in ENV."""
    words = [*sources, destination]
    if all(_PLAIN.fullmatch(word) for word in words):
        return _wrapped(words)
    # BuildKit reads each item of the JSON form as a word once more.
    items = [json.dumps(_escaped(word, expand), ensure_ascii=False) for word in words]
    return "[" + _wrapped([f"{item}," for item in items[:-1]] + items[-1:]) + "]"


def without_wildcards(path: str) -> str:
    """Returns a source for COPY that matches only the file of this name."""
    if not re.search(r"[*?\[]", path):
        return path
    return re.sub(r"[*?\[]", r"[\g<0>]", path.replace("\\", "\\\\"))


def array(words: Sequence[str]) -> str:
    """Returns the JSON form of a command, in which nothing is expanded."""
    return json.dumps(list(words), ensure_ascii=False)


def mount_fields(**fields: object) -> str:
    """Returns the value of a `--mount`, which BuildKit reads as a flag, as CSV, and then as words."""
    given = [
        f"{name}={_escaped(str(value), True)}" for name, value in fields.items() if value not in ("", None)
    ]
    line = ",".join(
        '"' + field.replace('"', '""') + '"' if re.search('[",]', field) else field for field in given
    )
    return re.sub(r"""[\s\\"']""", r"\\\g<0>", line)


def command(program: Sequence[str], arguments: Iterable[str] = (), secrets: Sequence[str] = ()) -> str:
    """Returns a shell command whose arguments expand nothing but the variables of these secrets."""
    return _wrapped([*map(shlex.quote, program), *(_with_secrets(word, secrets) for word in arguments)])


def options(values: Mapping[str, object]) -> list[str]:
    """Returns --name=value for each value that is set, or for each item of a tuple."""
    listed = {name: value if isinstance(value, tuple) else (value,) for name, value in values.items()}
    return [
        f"--{name}={'yes' if item is True else item}"
        for name, items in listed.items()
        for item in items
        if item
    ]


def request(fetched: Fetched) -> list[str]:
    headers = tuple(f"{name}: {value}" for name, value in fetched.headers.items())
    return options(
        {"url": fetched.url, "sha256": fetched.sha256, "sha512": fetched.sha512, "header": headers}
    )


def assignments(values: Mapping[str, object]) -> list[str]:
    return [f"{name}={value}" for name, value in values.items()]


def requirements(pins: Mapping[str, Range]) -> list[str]:
    return [wanted.of(tool) for tool, wanted in sorted(pins.items())]


def heredoc(body: str, word: str) -> str:
    """Returns a redirection that gives a command exactly these lines."""
    end = heredoc_end(body, word)
    return f"<<'{end}'\n{body}\n{end}"


def heredoc_end(body: str, word: str = "EOF") -> str:
    """Returns a delimiter that differs from every line of the body."""
    lines = {line.strip() for line in body.split("\n")}
    candidates = itertools.chain([word], (f"{word}{number}" for number in itertools.count(2)))
    return next(candidate for candidate in candidates if candidate not in lines)


def _escaped(word: str, expand: bool) -> str:
    escaped = _IN_ENV.sub(lambda match: match["kept"] or "\\" + match[0], word)
    return (escaped if expand else re.sub(r'[\\"$]', r"\\\g<0>", word)).replace("'", "\\'")


def _with_secrets(word: str, secrets: Sequence[str]) -> str:
    names = "|".join(map(secret_variable, secrets))
    if not secrets or len(parts := re.split(rf"(\$(?:{names})\b|\$\{{(?:{names})\}})", word)) == 1:
        return shlex.quote(word)
    return "".join(
        f'"{part}"' if index % 2 else shlex.quote(part) for index, part in enumerate(parts) if part
    )


def _wrapped(words: Sequence[str]) -> str:
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(f"    {word}")
    return " \\\n".join(lines)
