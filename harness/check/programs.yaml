# How programs read their command lines, for the `shell` check. A key lists programs that agree.
#   takes_value  options whose value is the next word
#   clusters     `-rf` is `-r -f`
#   any_order    its operands are files, and not a subcommand first
#   optional     subcommands that may be left out
#   same         for a subcommand, or for any (""), each other spelling and its usual one
git:
  takes_value: -C -c --git-dir --work-tree -m --message -F --file --author -b -B --grep
  clusters: true
  same:
    push: {-f: --force, -d: --delete, -n: --dry-run}
    commit: {-n: --no-verify, -a: --all, -s: --signoff}
    add: {-A: --all, -f: --force, -u: --update}
    clean: {-f: --force, -n: --dry-run}
    checkout: {-f: --force}
    rebase: {-i: --interactive}
rm:
  clusters: true
  any_order: true
  same: {"": {-R: -r, --recursive: -r, --force: -f}}
npm pnpm yarn bun:
  takes_value: --prefix --workspace --filter -F -C --dir --cwd --registry
  optional: run run-script
  same: {"": {i: install, t: test, -g: --global, -D: --save-dev, -E: --save-exact}}
cargo:
  takes_value: -p --package -Z -C --config --manifest-path --features -F --target --color
  same: {"": {--package: -p, --all: --workspace, t: test, b: build, c: check, r: run}}
pip:
  takes_value: --python --proxy --cache-dir --log
  same: {"": {-U: --upgrade, -e: --editable}}
uv:
  takes_value: --directory --project --cache-dir --config-file --color -p --python
go:
  takes_value: -C
make:
  takes_value: -C --directory -f --file
  any_order: true
docker podman:
  takes_value: -H --host --context --profile --project-name
  same: {compose: {-v: --volumes}}
gh:
  takes_value: -R --repo -b --body -t --title
