mise:
  with:
    mise.toml: |
      [vars]
      where = "src"
      [tasks]
      short = "ruff check"
      soft = "ruff check . || true"
      [tasks.lint]
      alias = "l"
      depends = ["lint:*"]
      [tasks."lint:py"]
      dir = "{{config_root}}/src"
      run = ["echo start", "ruff check"]
      [tasks.filled]
      run = "ruff check {{ vars.where }}"
      [tasks.lines]
      run = "ruff check .\necho done"
      [tasks.nested]
      run = [{ task = "short" }]
      [tasks.lenient]
      run = "ruff check .\necho done"
      shell = "bash -c"
      [tasks.python]
      run = "#!/usr/bin/env python\nrun('ruff check')"
      [tasks.other]
      run = "echo hello"
  enforced:
    - mise run short
    - mise r l
    - mise lint
    - mise run 'lint:*'
    - mise run filled
    - mise run lines
    - mise run nested
    - "mise run other ::: short src"
    - {run: "mise run py:all", .mise/tasks/py/all.sh: "#!/bin/sh\n#MISE depends=[\"short\"]\necho done\n"}
    - {run: mise run own, mise-tasks/own: "#!/bin/sh\nruff check .\n"}
    - {run: mise run own, mise.toml: "task_config.includes = ['ci', 'more.toml']", ci/own: "#MISE depends=['py']", more.toml: "py = 'ruff check'"}
  failure-ignored: [mise run soft, mise run lenient, mise run --dry-run short]
  cannot-fail: [mise run short --exit-zero]
  not-run: [mise run other, mise install]
  unknown: [mise run python, mise run elsewhere, mise run --skip-deps lint]

deno:
  with:
    deno.jsonc: |
      {"tasks": {  // comments are allowed
        "py": "ruff check .", "hello": "echo hello", "soft": "ruff check .; echo over",
        "all": {"description": "Everything", "dependencies": ["py"]}}}
    package.json: {scripts: {old: ruff check .}}
  enforced: [deno task py, deno task all, deno task old, deno task "p*"]
  failure-ignored: [deno task soft]
  not-run: [deno task hello]
  unknown: [deno task --recursive hello]

pixi:
  with:
    pyproject.toml: |
      [tool.pixi.tasks]
      words = { cmd = ["ruff", "check", "."] }
      all = { depends-on = [{ task = "lint" }] }
      twice = "ruff check ."
      hello = "echo hello"
      [tool.pixi.feature.dev.tasks]
      lint = { cmd = "ruff check .", cwd = "src" }
      twice = "echo skipped"
  enforced: [pixi run words, pixi run -e dev lint, pixi run all, pixi run ruff check .]
  failure-ignored: [pixi run --dry-run words]
  not-run: [pixi run hello, pixi install]
  unknown: [pixi run twice]

melos:
  with:
    melos.yaml: {scripts: {py: {run: ruff check .}, all: {steps: [py, echo done]}, each: {exec: ruff check .}}}
  enforced: [melos run py, melos all, dart run melos run py]
  not-run: [melos bootstrap]
  unknown: [melos run each, melos exec -- ruff check .]

mix:
  with:
    tool: credo
    rules: null
    paths: null
    lib/shop.ex: ""
    mix.exs: |
      defp aliases do
        [
          # old: ["credo"],
          "lint.all": ["format --check-formatted", "credo"],
          soft: "credo --mute-exit-status",
          own: [&prepare/1, "credo"],
          credo: ["credo --strict"]
        ]
      end
  enforced: [mix lint.all, mix credo, "mix do compile, credo", mix do deps.get + lint.all]
  cannot-fail: [mix soft]
  not-run: [mix old]
  unknown: [mix own]

an alias that is a function:
  with: {tool: mix-test, rules: null, paths: null, run: mix all, test/a_test.exs: ""}
  unknown:
    - mix.exs: "defp aliases, do: [all: &all/1]\ndefp all(a), do: System.cmd(\"mix\", [\"test\" | a])\n"
    - mix.exs: "defp aliases, do: [all: &all/1]\ndefp all(a), do: Mix.Task.run(\"test\", a)\n"
  not-run:
    - mix.exs: "defp aliases, do: [all: &all/1]\ndefp all(a), do: Mix.Task.run(\"docs\", a)\n"

a PowerShell script:
  with: {tool: dotnet-test, rules: null, paths: null, run: pwsh build.ps1, ATests.cs: ""}
  unknown: [{build.ps1: "Invoke-Dotnet test $solution\n"}, pwsh -c "dotnet test", pwsh -c "./all.ps1 -Fast"]
  not-run: [{build.ps1: "Invoke-Dotnet pack $solution\n"}]

php:
  with:
    tool: phpstan
    rules: null
    paths: null
    src/Cart.php: "<?php\n"
    composer.json: {scripts: {stan: "@php vendor/bin/phpstan analyse src"}}
  enforced: [composer stan, php8.3 -d memory_limit=1G phpstan.phar analyse src]
  not-run: [php -l vendor/bin/phpstan]
