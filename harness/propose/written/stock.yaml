# Rules of linters that enforce a written rule, if the audit finds them on. Each is `TOOL RULE`, and
# after a `!` a regular expression: where the tool's config has that, the rule may allow the name.
# NAME there is the last part of a dotted name.
#   names     by a regular expression for what is banned: a name, or a construct's id
#   listing   rules that ban whatever the config lists under a key: `TOOL RULE KEY`
#   practices those of english.yaml
python:
  names:
    print: [ruff-check T201, flake8 T201]
    pprint(\.pprint)?: [ruff-check T203]
    breakpoint|i?pdb(\.set_trace)?: [ruff-check T100]
    eval: [ruff-check S307, pylint eval-used, bandit B307]
    exec: [ruff-check S102, pylint exec-used, bandit B102]
    assert: [ruff-check S101, bandit B101]
    global: [ruff-check PLW0603, pylint global-statement]
    bare-except: [ruff-check E722, flake8 E722, pylint bare-except]
    except-exception: [ruff-check BLE001, pylint broad-exception-caught]
    wildcard-import: [ruff-check F403, flake8 F403, pylint wildcard-import]
    relative-import: ['ruff-check TID252 !\A(?!.*ban-relative-imports = .all)']
    import-in-function: [ruff-check PLC0415, pylint import-outside-toplevel]
    mutable-default: [ruff-check B006, flake8 B006, pylint dangerous-default-value]
    (datetime\.)+utcnow|utcnow: [ruff-check DTZ003]
    (datetime\.)+utcfromtimestamp: [ruff-check DTZ004]
    (datetime\.)+today: [ruff-check DTZ002]
    (datetime\.)+now without tz: [ruff-check DTZ005]
    os\.path(\.\w+)?: [ruff-check PTH]
    os\.system: [ruff-check S605]
    pickle\.loads?: [ruff-check S301]
    yaml\.load: [ruff-check S506]
    tempfile\.mktemp: [ruff-check S306]
    shell=True|subprocess\.\w+ shell: [ruff-check S602, bandit B602]
    verify=False: [ruff-check S501]
    (typing\.)?Optional: [ruff-check UP045]
    (typing\.)?Union: [ruff-check UP007]
    typing\.(List|Dict|Set|Tuple): [ruff-check UP006]
    (logging|logger)\.warn: [ruff-check G010]
    requests\.\w+ without timeout: [ruff-check S113]
    subprocess\.run without check: [ruff-check PLW1510, pylint subprocess-run-check]
    zip without strict: [ruff-check B905]
    open without encoding: [ruff-check PLW1514, pylint unspecified-encoding]
  listing: [ruff-check TID251 banned-api]
javascript:
  names:
    console(\.\w+)?:
      - eslint no-console !no-console\W+\w*\W*allow\W[^\]]*NAME
      - oxlint no-console !no-console\W+\w*\W*allow\W[^\]]*NAME
      - biome suspicious/noConsole !noConsole[^}]*allow\W[^\]]*NAME
    console\.log: [biome suspicious/noConsoleLog]
    any|as any: [eslint @typescript-eslint/no-explicit-any, biome suspicious/noExplicitAny, oxlint typescript/no-explicit-any]
    non-null-assertion: [eslint @typescript-eslint/no-non-null-assertion, biome style/noNonNullAssertion]
    ts-ignore|@ts-(ignore|nocheck): ['eslint @typescript-eslint/ban-ts-comment !ts-(ignore|nocheck)']
    var: [eslint no-var, oxlint no-var, biome suspicious/noVar]
    loose-equality: [eslint eqeqeq, oxlint eqeqeq, biome suspicious/noDoubleEquals]
    debugger: [eslint no-debugger, oxlint no-debugger, biome suspicious/noDebugger]
    eval: [eslint no-eval, biome security/noGlobalEval]
    alert|confirm|prompt: [eslint no-alert]
    require: [eslint @typescript-eslint/no-require-imports]
    default-export: [eslint import/no-default-export, eslint import-x/no-default-export, biome style/noDefaultExport]
    enum: [biome style/noEnum]
    forEach: [eslint unicorn/no-array-for-each, biome complexity/noForEach]
    process\.exit: [eslint no-process-exit, eslint n/no-process-exit, eslint unicorn/no-process-exit]
    process\.env: [eslint no-process-env, eslint n/no-process-env]
  listing:
    - eslint no-restricted-imports no-restricted-imports
    - eslint @typescript-eslint/no-restricted-imports no-restricted-imports
    - eslint no-restricted-globals no-restricted-globals
    - eslint no-restricted-properties no-restricted-properties
    - eslint no-restricted-syntax no-restricted-syntax
    - oxlint no-restricted-imports no-restricted-imports
    - oxlint no-restricted-globals no-restricted-globals
    - biome style/noRestrictedGlobals noRestrictedGlobals
    - biome style/noRestrictedImports noRestrictedImports
go:
  names:
    fmt\.Print(f|ln)?|print(ln)?: ['golangci-lint forbidigo !forbid:']
    init-function: [golangci-lint gochecknoinits]
    http\.(Get|Head|Post|PostForm|NewRequest): [golangci-lint noctx]
    (io/)?ioutil(\.\w+)?: ['golangci-lint staticcheck !SA1019|checks:']
  listing: [golangci-lint forbidigo forbid, golangci-lint depguard deny]
rust:
  names:
    unwrap: [clippy clippy::unwrap_used]
    expect: [clippy clippy::expect_used]
    panic!?: [clippy clippy::panic]
    todo!?: [clippy clippy::todo]
    unimplemented!?: [clippy clippy::unimplemented]
    unreachable!?: [clippy clippy::unreachable]
    dbg!?: [clippy clippy::dbg_macro]
    print(ln)?!?: [clippy clippy::print_stdout]
    eprint(ln)?!?: [clippy clippy::print_stderr]
    (std::)?process::exit: [clippy clippy::exit]
    unsafe: [clippy unsafe_code]
    as-cast: [clippy clippy::as_conversions]
    wildcard-import: [clippy clippy::wildcard_imports]
  listing:
    - clippy clippy::disallowed_methods disallowed-methods
    - clippy clippy::disallowed_types disallowed-types
    - clippy clippy::disallowed_macros disallowed-macros
practices:
  type-hints: [mypy disallow_untyped_defs, ruff-check ANN001, pyright strict]
  docstrings: [ruff-check D103, pylint missing-function-docstring]
  checked-errors: [golangci-lint errcheck]
  unused-imports: [ruff-check F401, flake8 F401, eslint @typescript-eslint/no-unused-vars]
