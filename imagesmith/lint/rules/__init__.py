"""Lists the rules, each of which is a module."""

from imagesmith.lint.rules import (
    cuda_mismatch,
    dead_repository,
    eol_base,
    secret_copied,
    secret_in_arg,
    secret_in_env,
    secret_literal,
    stale_toolchain,
    syntax,
)

RULES = {
    module.RULE.name: module.RULE
    for module in (
        syntax,
        secret_in_arg,
        secret_in_env,
        secret_literal,
        secret_copied,
        eol_base,
        stale_toolchain,
        dead_repository,
        cuda_mismatch,
    )
}
