make:
  with: {run: make lint}
  enforced:
    - Makefile: "lint:\n\t@ruff check .\n\t-pytest\n"
    - Makefile: "lint: ; ruff check .\n"
    - Makefile: "lint:\n\tcd src && \\\n\t  ruff check .\n"
    - Makefile: "lint:\n\tcd tests\n\truff check .\n"
    - Makefile: "lint:\n\tset -e; ruff check .; echo done\n"
    - Makefile: "lint:\n\t@rc=0; for d in app old; do ruff check src/$$d || rc=1; done; exit $$rc\n"
    - Makefile: "SHELL := /bin/bash\n.SHELLFLAGS := -eo pipefail -c\nlint:\n\truff check . | tee log\n"
    - Makefile: "SHELL = bash -o pipefail\nlint:\n\truff check . | tee log\n"
    - Makefile: "FILES := $(shell find src -name '*.py')\nlint:\n\truff check $(FILES)\n"
    - Makefile: "FILES = $(wildcard src/*/*.py)\nlint: $(FILES)\n\truff check $^\n"
    - Makefile: "DIRS = app old\nlint: $(addprefix lint-,$(DIRS))\nlint-%:\n\truff check src/$*\n"
    - Makefile: "ifdef CI\nFLAGS =\nelse\nFLAGS = --exit-zero\nendif\nlint:\n\truff check $(FLAGS) .\n"
    - Makefile: "define run\n\truff check $(1)\nendef\nlint:\n\t$(call run,src)\n"
    - Makefile: "RUFF := $(shell command -v ruff 2> /dev/null)\nlint:\n\t$(RUFF) check .\n"
    - Makefile: "BIN = $(CURDIR)/.venv/bin\nlint:\n\t$(BIN)/ruff check $(CURDIR)/src\n"
    - {Makefile: "include mk/*.mk\n", mk/lint.mk: "lint:\n\truff check .\n"}
    - {Makefile: "lint:\n\t$(MAKE) -C src $@\n", src/Makefile: "lint:\n\truff check .\n"}
    - {Makefile: "FLAGS = --exit-zero\nlint:\n\truff check $(FLAGS) .\n", run: make lint FLAGS=}
    - {Makefile: "FLAGS =\nlint:\n\truff check $(FLAGS) .\n", run: FLAGS=--exit-zero make lint}
    - {Makefile: "lint:\n\truff check .\ntest:\n\tpytest\n", run: make -k -j2 lint test}
    - {Makefile: ".DEFAULT_GOAL := lint\nhelp:\n\techo\nlint:\n\truff check .\n", run: make}
  failure-ignored:
    - Makefile: "lint:\n\truff check . || true\n"
    - Makefile: ".IGNORE:\nlint:\n\truff check .\n"
    - Makefile: "MAKEFLAGS += --ignore-errors\nlint:\n\truff check .\n"
    - Makefile: ".ONESHELL:\nlint:\n\truff check .\n\techo done\n"
    - Makefile: "SOFT = -\nlint:\n\t$(SOFT)ruff check .\n"
    - Makefile: "lint:\n\t-$(MAKE) ruff\nruff:\n\truff check .\n"
    - Makefile: "lint:\n\truff check .; exit $?0\n"
    - Makefile: "lint:\n\t@echo $(shell ruff check -q . > /dev/null)\n"
    - {Makefile: "lint:\n\truff check .\n", run: make -i lint}
    - {Makefile: "lint:\n\truff check .\n", steps: [{run: make lint, env: {MAKEFLAGS: -i}}]}
  partial:
    - Makefile: "lint:\n\t$(foreach d,app old,ruff check src/$(d);)\n"
    - Makefile: "lint:\n\tfor d in app old; do ruff check src/$$d; done\n"
    - Makefile: "lint:\n\truff check $(filter-out src/old,$(wildcard src/*))\n"
  cannot-fail:
    - Makefile: "FLAGS ?= --exit-zero\nlint:\n\truff check $(FLAGS) .\n"
    - Makefile: "lint: FLAGS += --exit-zero\nlint: ruff\nruff:\n\truff check $(FLAGS) .\n"
  never-runs:
    - {Makefile: "lint:\n\truff check .\n", lint/README.md: ""}
  not-run:
    - Makefile: "lint:\n\truff check .\nlint:\n\t@echo skipped\n"
    - Makefile: "lint:\n\t# ruff check .\n"
    - Makefile: ".PHONY: lint\nlint-py:\n\truff check .\n"
    - {Makefile: "help:\n\t@echo make lint\nlint:\n\truff check .\n", run: make}
    - {Makefile: "lint:\n\truff check .\n", GNUmakefile: "lint:\n\t@echo ok\n"}
    - {Makefile: "RUFF ?= ruff\nlint:\n\t$(RUFF) check .\n", run: make lint RUFF=true}
    - Makefile: "lint:\nifndef CI\n\truff check .\nendif\n"

just:
  with: {run: just lint}
  enforced:
    - justfile: "dir := 'src'\nlint *flags:\n    @ruff check {{flags}} {{dir}}\n"
    - justfile: "alias lint := check\ncheck: && after\n    echo\nafter:\n    ruff check .\n"
    - justfile: "lint: (ruff 'src')\nruff dir:\n    ruff check {{dir}}\n"
    - justfile: "lint:\n    #!/usr/bin/env bash\n    set -euo pipefail\n    ruff check . | cat\n    echo done\n"
    - justfile: "set shell := ['bash', '-euo', 'pipefail', '-c']\nlint:\n    ruff check . | cat\n"
    - justfile: "lint:\n    just ruff\n[private]\nruff:\n    ruff check .\n"
  failure-ignored:
    - justfile: "lint:\n    -ruff check .\n"
    - justfile: "lint:\n    ruff check . | cat\n"
    - justfile: "lint:\n    #!/usr/bin/env bash\n    ruff check .\n    echo done\n"
  cannot-fail:
    - justfile: "flags := if env('CI', '') == '' { '' } else { '--exit-zero' }\nlint:\n    ruff check {{flags}} .\n"
  paths-uncovered:
    - justfile: "[working-directory: 'tests']\nlint:\n    ruff check .\n"
  not-run:
    - {justfile: "default:\n    @just --list\nlint:\n    ruff check .\n", run: just}

tox:
  with: {run: tox}
  enforced:
    - tox.ini: "[tox]\nenvlist = py, lint\nskipsdist = true\n[testenv]\nallowlist_externals = *\ncommands =\n    py: pytest\n    lint: ruff check {posargs:src}\n"
    - tox.ini: "[tox]\nenv_list = py-{a,b}\nno_package = true\n[testenv]\nallowlist_externals = *\ncommands =\n    !a: ruff check {toxinidir}/src\n"
    - tox.ini: "[tox]\nskipsdist = true\n[testenv]\nallowlist_externals = *\nignore_errors = true\ncommands =\n    ruff check .\n    pytest\n"
    - tox.ini: "[tox]\nskipsdist = true\n[base]\nrun = ruff check .\n[testenv]\nallowlist_externals = *\ncommands_post = {[base]run}\n"
    - {tox.ini: &two "[tox]\nenvlist = py\nskipsdist = true\n[testenv]\nallowlist_externals = *\ncommands = pytest\n[testenv:lint]\nlabels = static\ncommands = ruff check {posargs:.}\n", run: "tox run -e py,lint"}
    - {tox.ini: *two, run: tox -m static}
    - {tox.ini: *two, run: tox -e ALL}
    - {tox.ini: *two, run: python -m tox -qe lint}
    - {tox.ini: *two, steps: [{run: tox, env: {TOXENV: lint}}]}
    - {tox.ini: *two, run: "tox -e lint --notest\ntox -e lint --skip-pkg-install"}
  partial:
    - {tox.ini: *two, run: tox -e lint -- src/app}
  cannot-fail:
    - {tox.ini: *two, run: tox -e lint -- --exit-zero}
  failure-ignored:
    - tox.ini: "[tox]\nenvlist = lint\nskipsdist = true\n[testenv]\nallowlist_externals = *\nignore_outcome =\n    lint: true\ncommands = ruff check .\n"
    - tox.toml: "no_package = true\n[env_run_base]\nallowlist_externals = ['*']\ncommands = [['-', 'ruff', 'check']]\n"
    - tox.ini: "[tox]\nskipsdist = true\n[testenv]\nallowlist_externals = *\ncommands = bash -c 'ruff check . | cat'\n"
  paths-uncovered:
    - tox.ini: "[tox]\nskipsdist = true\n[testenv]\nallowlist_externals = *\nchangedir = tests\ncommands = ruff check .\n"
  not-run:
    - tox.ini: *two
    - {tox.ini: *two, run: tox list}
    - {tox.ini: *two, steps: [{run: "tox -e py,lint", env: {TOX_SKIP_ENV: lint}}]}
    - tox.ini: "[tox]\nenvlist = py\nskipsdist = true\n[testenv]\nallowlist_externals = *\ncommands =\n    pytest\n    lint: ruff check .\n"

nox:
  with: {run: nox}
  enforced:
    - noxfile.py: "import nox\n@nox.session(python=False)\ndef lint(session):\n    args = session.posargs or ['src']\n    session.run('ruff', 'check', *args)\n"
    - noxfile.py: "import nox\n@nox.session(python=False)\n@nox.parametrize('d', ['app', 'old'])\ndef lint(s, d):\n    s.run('ruff', 'check', f'src/{d}')\n"
    - {noxfile.py: &nox "import nox\n@nox.session(python=False)\ndef tests(s):\n    s.run('pytest')\n@nox.session(name='static', python=False, default=False, tags=['ci'])\ndef lint(s):\n    s.run('ruff', 'check')\n", run: nox -s static}
    - {noxfile.py: *nox, run: nox -t ci}
    - {noxfile.py: *nox, steps: [{run: nox, env: {NOXSESSION: static}}]}
    - noxfile.py: "import nox\n@nox.session(python=False)\ndef lint(s):\n    s.run('ruff', 'check', success_codes=[0, 5])\n"
  failure-ignored:
    - noxfile.py: "import nox\n@nox.session(python=False)\ndef lint(s):\n    try:\n        s.run('ruff', 'check')\n    except Exception:\n        s.warn('lint failed')\n"
    - noxfile.py: "import nox\n@nox.session(python=False)\ndef lint(s):\n    s.run('ruff', 'check', success_codes=range(256))\n"
  not-run:
    - noxfile.py: *nox
    - {noxfile.py: *nox, run: nox --list}

hatch and poe:
  enforced:
    - {run: "hatch run lint:all", pyproject.toml: "[tool.hatch.envs.lint]\ndetached = true\nscripts.all = ['- pytest', 'ruff check {args:.}']\n"}
    - {run: hatch run ruff check ., pyproject.toml: "[tool.hatch.envs.default]\ndetached = true\n"}
    - {run: poe all, pyproject.toml: "[tool.poe.tasks]\nlint = 'ruff check .'\ntest = 'pytest'\nall = ['lint', 'test']\n"}
    - {run: poe all, pyproject.toml: "[tool.poe.tasks]\nlint = 'ruff check .'\ntest = 'pytest'\nall = {sequence = ['lint', 'test'], ignore_fail = 'return_non_zero'}\n"}
  failure-ignored:
    - {run: hatch run all, pyproject.toml: "[tool.hatch.envs.default]\ndetached = true\nscripts.lint = 'ruff check'\nscripts.all = ['- lint', 'pytest']\n"}
    - {run: poe all, pyproject.toml: "[tool.poe.tasks]\nlint = 'ruff check .'\ntest = 'pytest'\nall = {sequence = ['lint', 'test'], ignore_fail = true}\n"}
    - {run: poe lint, pyproject.toml: "[tool.poe.tasks.lint]\nshell = '''\nruff check .\npytest\n'''\n"}

package scripts:
  with: {run: npm run lint}
  enforced:
    - package.json: {scripts: {prelint: ruff check ., lint: echo done}}
    - package.json: {scripts: {lint: npm run -s a && npm run b, a: ruff check ., b: pytest}}
    - package.json: {scripts: {lint: run-p -c "lint:**", "lint:py:ruff": ruff check .}}
    - package.json: {scripts: {lint: "concurrently 'npm:lint:*'", "lint:py": ruff check .}}
    - {run: npm test, package.json: {scripts: {test: pytest, posttest: ruff check .}}}
    - {run: npm run lint --exit-zero, package.json: {scripts: {lint: ruff check .}}}
    - {run: yarn lint, package.json: {scripts: {lint: ruff check .}}}
    - {run: npm --prefix src run lint, src/package.json: {scripts: {lint: ruff check .}}}
    - {run: npm run lint --workspaces, package.json: &ws {workspaces: [src/*]}, src/app/package.json: &app {name: app, scripts: {lint: ruff check .}}, src/old/package.json: {name: old, scripts: {lint: ruff check .}}}
  partial:
    - {run: npm run lint --workspaces --if-present, package.json: *ws, src/app/package.json: *app, src/old/package.json: {name: old}}
    - {run: pnpm -r lint, package.json: {}, pnpm-workspace.yaml: {packages: [src/*]}, src/app/package.json: *app, src/old/package.json: {name: old}}
  failure-ignored:
    - package.json: {scripts: {lint: ruff check .; pytest}}
    - package.json: {scripts: {lint: ruff check . & pytest}}
    - package.json: {scripts: {lint: ruff check . || exit 0}}
  cannot-fail:
    - {run: npm run lint -- --exit-zero, package.json: {scripts: {lint: ruff check .}}}
    - {run: pnpm lint --exit-zero, package.json: {scripts: {lint: ruff check .}}}
  not-run:
    - package.json: {scripts: {lint: echo "ruff check ."}}
    - package.json: {scripts: {lint: run-s "lint:*", "lint:a": pytest, "lint:py:ruff": ruff check .}}
    - {run: npm run lint --if-present, package.json: {scripts: {"lint:py": ruff check .}}}
    - {run: npm test --ignore-scripts, package.json: {scripts: {test: pytest, pretest: ruff check .}}}
    - {run: npm test, package.json: {scripts: {test: pytest, pretest: ruff check .}}, .npmrc: "ignore-scripts=true\n"}

pre-commit:
  with: {run: pre-commit run --all-files}
  enforced:
    - .pre-commit-config.yaml: &hook {repos: [{repo: local, hooks: [{id: lint, name: l, entry: ruff check, language: system, types: [python]}]}]}
    - {.pre-commit-config.yaml: *hook, run: pre-commit run lint -a}
    - {.pre-commit-config.yaml: *hook, run: SKIP=ruff pre-commit run -a}
    - {.pre-commit-config.yaml: *hook, steps: [{uses: pre-commit/action@v3.0.1}]}
    - {.pre-commit-config.yaml: *hook, run: pre-commit run --from-ref origin/main --to-ref HEAD}
    - {.pre-commit-config.yaml: *hook, run: uvx prek run --all-files}
    - {.pre-commit-config.yaml: *hook, run: pre-commit run -a --hook-stage manual}
    - .pre-commit-config.yaml: {repos: [{repo: "https://github.com/astral-sh/ruff-pre-commit", rev: v0.14.0, hooks: [{id: ruff-check, args: [--fix]}]}]}
    - .pre-commit-config.yaml: {repos: [{repo: local, hooks: [{id: l, name: l, entry: ruff check src, language: system, pass_filenames: false, files: ^tests/}]}]}
  partial:
    - .pre-commit-config.yaml: {repos: [{repo: local, hooks: [{id: l, name: l, entry: ruff check, language: system, types: [python], files: ^src/app/}]}]}
    - .pre-commit-config.yaml: {repos: [{repo: local, hooks: [{id: l, name: l, entry: ruff check, language: system, types: [python], exclude: "(?x)^(\n  docs/ |\n  src/old/\n)"}]}]}
    - {.pre-commit-config.yaml: *hook, run: pre-commit run --files src/app/*.py}
  paths-uncovered:
    - .pre-commit-config.yaml: {repos: [{repo: local, hooks: [{id: l, name: l, entry: ruff check, language: system, types: [pyi]}]}]}
  cannot-fail:
    - .pre-commit-config.yaml: {repos: [{repo: "https://github.com/astral-sh/ruff-pre-commit", rev: v0.14.0, hooks: [{id: ruff, args: [--exit-zero], verbose: true}]}]}
  failure-ignored:
    - .pre-commit-config.yaml: {repos: [{repo: local, hooks: [{id: l, name: l, entry: "bash -c 'ruff check \"$@\" || true' --", language: system, types: [python]}]}]}
    - {.pre-commit-config.yaml: *hook, run: pre-commit run -a || pre-commit run -a || true}
  not-run:
    - {.pre-commit-config.yaml: *hook, run: pre-commit install}
    - {.pre-commit-config.yaml: *hook, run: pytest}
    - .pre-commit-config.yaml: {default_stages: [pre-push], repos: [{repo: local, hooks: [{id: l, name: l, entry: ruff check, language: system}]}]}
    - .pre-commit-config.yaml: {repos: [{repo: "https://github.com/astral-sh/ruff-pre-commit", rev: v0.14.0, hooks: [{id: ruff-format}]}]}

local hooks:
  with: {scope: commit, run: pytest}
  assumed:
    - .pre-commit-config.yaml: *hook
    - .husky/pre-commit: "ruff check .\npytest\n"
    - {.husky/pre-commit: "npx lint-staged\n", package.json: {lint-staged: {"*.py": ruff check}}}
    - lefthook.yml: {pre-commit: {commands: {lint: {glob: "*.py", run: "ruff check {staged_files}"}}}}
  failure-ignored:
    - .husky/pre-commit: "ruff check . || true\n"
  not-run:
    - .husky/pre-push: "ruff check .\n"
    - {.husky/pre-commit: "ruff check .\n", scope: pr}
    - lefthook.yml: {pre-commit: {commands: {lint: {skip: true, run: ruff check}}}}

rake:
  with: {tool: rubocop, rules: null, paths: ["lib/**"], lib/a.rb: "", run: bundle exec rake}
  enforced:
    - Rakefile: "require 'rubocop/rake_task'\nRuboCop::RakeTask.new\ntask default: %i[rubocop]\n"
    - Rakefile: "task :lint do\n  sh 'bundle exec rubocop'\nend\ntask :default => [:lint]\n"
  failure-ignored:
    - Rakefile: "task :default do\n  system('rubocop')\nend\n"
    - Rakefile: "RuboCop::RakeTask.new(:lint) do |t|\n  t.fail_on_error = false\nend\ntask default: :lint\n"
  not-run:
    - Rakefile: "RuboCop::RakeTask.new\nRSpec::Core::RakeTask.new(:spec)\ntask default: :spec\n"
