# What imagesmith's own step wrapper prints.

- role: decisive
  category: secret-leak
  patterns: |
    ^imagesmith: secret \S+ leaked into

- role: decisive
  category: timeout
  hint: see at the end of the log what the step was waiting for, or raise its `timeout`
  patterns: |
    ^imagesmith: the step was stopped after its timeout

- role: decisive
  category: toolchain
  hint: "change the pin under `toolchain`, or take the tool `from:` a provider that has such a version"
  patterns: |
    ^imagesmith: \S+ (is .+|was not found), but the spec pins

- role: decisive
  category: link
  hint: install it before the `copy`, in this image or in the one that is copied from, or leave that file out
  patterns: |
    ^imagesmith: the copied .+ needs .+, which (is missing|is too old|cannot be loaded)

- role: decisive
  category: permission
  hint: "choose another `uid`, use the image's own user, or first remove that one with `run: userdel -r NAME`"
  patterns: |
    ^imagesmith: \S+ cannot have the uid \d+

- role: noise
  patterns: |
    ^@imagesmith\s+(traced|latest|log)\b
