secrets and environments:
  enforced:
    - doppler run -- ruff check .
    - doppler --token "$T" run -p shop -c ci --mount .env -- ruff check .
    - doppler run --command "cd src && ruff check ."
    - doppler run --command='ruff check .' -p shop
    - op run --env-file .env -- ruff check .
    - op --account shop run --no-masking -- ruff check .
    - direnv exec . ruff check .
    - direnv exec tests ruff check src
    - dotenv -e .env.ci -c test -- ruff check .
    - dotenv -c -- ruff check .
    - dotenv --file .env.ci run --no-override ruff check .
    - python -m dotenv run -- ruff check .
    - doppler run -- op run -- uv run ruff check .
  failure-ignored:
    - doppler run --command "ruff check . || true"
    - doppler run --command "ruff check .; echo done"
    - op run -- ruff check . || true
    - dotenv --debug -- ruff check .
  cannot-fail:
    - doppler run -- ruff check --exit-zero .
    - dotenv -v FLAG=--exit-zero -- sh -c 'ruff check $FLAG .'
  not-run:
    - doppler secrets get ruff
    - doppler run --help -- ruff check .
    - op item get ruff
    - direnv allow .
  unknown:
    - doppler run --newer-option value -- ruff check .

locks and retries:
  enforced:
    - flock /tmp/lock ruff check .
    - flock -w 60 -E 9 /tmp/lock -c 'ruff check .'
    - retry -t 3 -d 5 -- ruff check .
    - retry --times=3 ruff check .
  failure-ignored:
    - flock /tmp/lock --command 'ruff check . | tee log'
  not-run:
    - flock -n -E 0 9
    - retry -u fail -- pip install ruff
  unknown:
    - flock -n -E 0 /tmp/lock ruff check .
    - flock --conflict-exit-code=0 /tmp/lock -c 'ruff check .'
    - retry --until=fail -- ruff check .
    - retry -f 'exit 0' ruff check .
    - retry -t 3 'ruff check src/app'

nix:
  enforced:
    - nix develop -c ruff check .
    - nix develop .#ci --impure --command bash -c 'ruff check .'
    - nix --option cores 2 shell nixpkgs#ruff -c ruff check .
    - nix run nixpkgs#ruff -- check .
    - nix --extra-experimental-features 'nix-command flakes' run nixpkgs#python3Packages.ruff -- check
    - nix-shell -p ruff --run 'ruff check .'
    - nix-shell --command 'ruff check .' --pure shell.nix
  failure-ignored:
    - nix-shell --run 'ruff check .; echo done'
  not-run:
    - nix shell nixpkgs#ruff
    - nix profile install nixpkgs#ruff
    - nix-shell -p ruff
    - nix run nixpkgs#yamllint -- -c ruff .
  unknown:
    - nix run .#ruff -- check .
    - nix flake check

devbox:
  with:
    run: devbox run lint
    devbox.json: {shell: {scripts: {lint: [echo start, ruff check ., echo done], fix: ruff check $@}}}
  enforced:
    - devbox run lint
    - devbox run -- ruff check .
    - devbox run --env A=1 "ruff check ."
    - cd tests && devbox run fix src
    - devbox.json: {shell: {scripts: {lint: [cd src, ruff check .]}}}
    - {run: devbox run -c src lint, src/devbox.json: {shell: {scripts: {lint: ruff check .}}}}
  failure-ignored:
    - devbox.json: {shell: {scripts: {lint: [set +e, ruff check ., echo done]}}}
    - devbox run "ruff check . || true"
  cannot-fail:
    - devbox run fix --exit-zero
  not-run:
    - devbox add ruff
    - devbox run build
  unknown:
    - devbox run --all-projects lint
    - devbox run "$(cat task)"

composer:
  with:
    run: composer lint
    composer.json:
      scripts:
        lint: ['Composer\Config::disableProcessTimeout', "@php -v", "@ruff-it src"]
        ruff-it: ruff check
        validate: ruff check
        loop: "@loop"
  enforced:
    - composer lint
    - composer run-script --timeout 0 lint
    - composer -n run lint --no-dev
    - composer run validate
    - composer lint --exit-zero
    - composer exec -- ruff check .
    - ./composer.phar lint
    - php composer.phar lint
    - {run: composer lint -d src, src/composer.json: {scripts: {lint: ruff check .}}}
    - composer.json: {scripts: {lint: "@composer run a", a: ruff check .}}
    - run: composer lint -- --exit-zero
      composer.json: {scripts: {lint: ruff check . @no_additional_args}}
    - run: composer lint -- src
      composer.json: {scripts: {lint: ruff check @additional_args && echo done}}
    - composer.json: {scripts: {lint: [cd tests, ruff check .]}}
  failure-ignored:
    - composer lint --no-scripts
    - composer.json: {scripts: {lint: ruff check . || true}}
  cannot-fail:
    - composer lint -- --exit-zero
    - composer.json: {scripts: {lint: ["@putenv FLAG=--exit-zero", ruff check $FLAG .]}}
  not-run:
    - composer validate
    - composer require ruff
    - composer loop
    - composer run lnit
  broken-reference:
    - {tool: composer run lnit}
  unknown:
    - composer "$(cat task)"
    - composer.json: "{"
    - composer.json: {scripts: {lint: [[ruff, check]]}}

a repository's own specs:
  with:
    .harness/tools/acme.yaml:
      programs: [acme]
      launches:
        after: [exec, secrets run]
        takes_value: [--vault]
        folder: [-C]
        shell: [--script]
        exits_zero_with: [--best-effort, --mode=soft]
        unknown_with: [--remote]
    .harness/tools/chore.yaml: {programs: [chore], tasks: {file: chores.yaml, around: [pre-, post-]}}
    chores.yaml: {pre-ship: ruff check ., ship: echo, soft: {cmd: ruff check ., optional: true}}
  enforced:
    - acme exec --vault ci ruff check .
    - acme secrets run -C src --mode=hard --script 'ruff check .'
    - ./bin/acme exec -- ruff check .
    - chore ship
  failure-ignored:
    - acme exec --best-effort -- ruff check .
    - acme --mode=soft exec ruff check .
  not-run:
    - acme secrets list ruff
    - acme exec --remote -- pytest
  unknown:
    - acme exec --remote -- ruff check .
    - chore soft

a program with no spec:
  with: {Makefile: "lint:\n\truff check .\nbuild:\n\techo\n", ci/lint.sh: "ruff check .\n"}
  unknown:
    - acme exec -- ruff check src
    - acme run "ruff check src"
    - acme run 'cd src && ruff check'
    - acme --command="ruff check"
    - acme --env local exec -- ruff check
    - acme exec prod ruff check
    - acme ruff check
    - acme --quiet ruff check src
    - acme ruff@0.9 check src
    - acme --runs 3 "ruff check src"
    - acme -- python -m ruff check
    - acme -- .venv/bin/ruff check
    - acme -- make lint
    - acme run ci/lint.sh
    - acme -- other -- ruff check
    - acme exec -- invoke lint
    - python -m acme ruff check
    - ./bin/acme -- ruff check
    - acme local exec -- ruff check
    - strace -f ruff check
    - script -qec 'ruff check' /dev/null
    - ssh build 'cd src && ruff check'
    - pixi exec ruff check
  not-run:
    - pip install ruff
    - pip download -d wheels -- ruff
    - python -m pip install -U ruff check
    - brew install ruff
    - sudo apt-get -y install ruff
    - asdf plugin add ruff
    - acme tool install ruff check
    - echo ruff check .
    - which ruff
    - command -v ruff
    - grep ruff pyproject.toml
    - man ruff
    - sha256sum ruff
    - poetry add ruff
    - acme install -- ruff
    - acme use ruff@0.9
    - codecov -F ruff -f coverage.xml
    - docker build -t ruff .
    - gh workflow run ruff check
    - acme --name ruff --color
    - acme "ruff check failed"
    - acme -- ruff --version
    - acme -- pip install ruff
    - acme run echo ruff check
    - acme -- make build
    - acme -- pytest
    - acme -- ruff format --check
    - acme -- "$(cat options)"
    - aws lambda invoke out.json
    - acme -- ruff check src || true
  not-on-pr:
    - {steps: [acme -- pytest], jobs: {other: {if: "github.event_name == 'push'", steps: [ruff check]}}}
  enforced:
    - [acme -- ruff check, ruff check]

a check with no spec:
  with: {tool: acme-lint src, rules: null, paths: null}
  assumed:
    - acme-lint src
    - doppler run -- acme-lint src
    - {tool: ./ci/lint.sh, run: ./ci/lint.sh, ci/lint.sh: "acme-lint src\n"}
    - {tool: .github/workflows/ci.yml, run: acme-lint src}
  unknown:
    - wrapper -- acme-lint src
  not-run:
    - pip install acme-lint
