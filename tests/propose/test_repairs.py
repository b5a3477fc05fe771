"""What a repair writes, byte for byte, and which workflows it may open to pull requests."""

import pytest

from harness.errors import Place
from harness.formats.remedy import AddFlag, RemoveFlag, RemoveText, placed
from harness.propose.repairs.search import find_repair
from harness.records.constraint_files import load_constraints
from tests.propose.making import CI, python_shop

JOB = "jobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v7\n"
RULE = "rule: It type-checks.\nenforcement: deterministic\ntool: mypy\npaths: [src/**]\n"
RUFF = RULE.replace("mypy", "ruff-check")
MYPY = "      - run: mypy src\n"


def repaired(repo, files, **options):
    """The files that change, or None if the constraint is still not enforced."""
    files = {"constraints/types.yaml": RULE, "src/a.py": "", **files}
    repo.write({path: text.encode() for path, text in files.items()})
    tree = repo.tree()
    repair = find_repair(tree, load_constraints(tree)[0], **options)
    return repair.changes if repair.verdict.status == "enforced" else None


def sides(text):
    """`«a→b»` stands for `a` before the repair and for `b` after it."""
    head, rest = text.split("«")
    change, tail = rest.split("»")
    return [head + each + tail for each in change.split("→")]


SAVED = {
    "clean": str,
    "CRLF and BOM": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
}
STEPS = [
    "- run: mypy src« || echo failed $?→» # see [1]",
    '- run: "mypy src« || echo \\"it failed\\" >&2→»"',
    "- run: 'mypy src« || echo ''${{ github.sha }} failed''→»'",
    "- { name: a, run: mypy src« || true→» }",
    "- { name: mypy lib, id: a, run: mypy lib«→ src» }",
    "- run: mypy src« || echo failed ${{ github.event.inputs.why }}→»",
    "- { run: mypy src«, continue-on-error: true→» }",
    "- «continue-on-error: true\n  →»run: mypy src",
    "- run: mypy src\n  «continue-on-error: true →»# flaky\n  name: a",
    "- run: >\n    mypy src«\n    || true→»\n  name: a",
    "- run: |\n    rm x || true; mypy src« \\\n      || { echo bad; echo worse; }→»\n    ls",
    "- run: |\n    ls\n«    set +e\n→»    mypy src\n    ls",
    "- run: |\n    pip install mypy && mypy lib«→ src» 2>&1 # types\n    ls",
    "- run: mypy src | tee log«→\n  shell: bash»",
    "- run: &all mypy src« || true→»\n- run: ls",
    "«# - name: a\n#   run: mypy src→- name: a\n  run: mypy src»",
    "- run: pip install mypy«→\n- run: mypy src»",
]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("step", STEPS)
def test_only_the_flaw_in_a_step_changes(repo, step, saved):
    steps = (f"      {each}".replace("\n", "\n      ") for each in sides(step))
    before, after = (SAVED[saved](f"on: pull_request\n{JOB}{each}\n") for each in steps)
    assert repaired(repo, {CI: before, "lib/b.py": ""}) == {CI: after}


@pytest.mark.parametrize(
    ("run", "path", "text"),
    [
        ("make lint", "Makefile", "lint:\n\t@«-→»mypy src\n"),
        ("make lint", "Makefile", "lint:\n\tmypy src« || echo $@ gave $$?→»\n"),
        ("make lint", "Makefile", "M = mypy\nlint:\n\t$(M) src«→ || exit 1»; echo done\n"),
        ("npm test", "package.json", '{"scripts": {"test": "mypy src« || echo \\"no\\"→»"}}'),
        ("tox", "tox.ini", "[testenv]\ncommands =\n    «- →»mypy src\n"),
        (
            "poe a",
            "pyproject.toml",
            "[tool.poe.tasks.a]\nshell = '''\nmypy src«→ || exit 1»\nls'''\n",
        ),
        ("tox", "tox.toml", '[env_run_base]\n«ignore_outcome = true\n→»commands = [["mypy", "."]]'),
        ("mypy .", "pyproject.toml", '[tool.mypy]\nexclude = [«"src", →»"b"] # old\n'),
    ],
)
def test_a_command_is_repaired_in_the_file_that_holds_it(repo, run, path, text):
    before, after = sides(text)
    files = {CI: f"on: pull_request\n{JOB}      - run: {run}\n", path: before}
    assert repaired(repo, files) == {path: after}


@pytest.mark.parametrize(
    "on",
    [
        "on: «workflow_dispatch→[workflow_dispatch, pull_request]» # by hand",
        "on: { workflow_dispatch: {}«→, pull_request: null» }",
        "'on':\n  - workflow_dispatch«→\n  - pull_request»",
        "on:\n  push:\n    branches: [main]«→\n  pull_request:»",
        'on:\n  pull_request:\n    paths: ["docs/**"«→, "src/**"»] # see [ADR-7]',
        "on:\n  pull_request:\n    paths: [\n      docs/**, # a\n«→      src/**,\n»    ]",
        "on:\n  pull_request:«\n    paths-ignore: [src/**]→»",
        "on:\n  push:\n    tags: &p [a]\n  pull_request:\n    paths: «*p→[a, src/**]»",
    ],
)
def test_a_trigger_is_widened_as_it_is_written(repo, on):
    before, after = (f"{each}\n{JOB}{MYPY}" for each in sides(on))
    assert repaired(repo, {CI: before}) == {CI: after}


ACTION = ".github/actions/a/action.yml"
OTHER = ".github/workflows/other.yml"
COMPOSITE = "runs:\n  using: composite\n  steps:\n    - {shell: bash, run: %s}\n"
CALL = "  more:\n    uses: ./.github/workflows/other.yml\n"
MATRIX = "  b: {strategy: {matrix: {os: [%s]}}, runs-on: '${{ matrix.os }}', steps: [run: ls]}\n"


def opens(repo, more, files):
    return bool(
        repaired(repo, {CI: f"name: ci\non: workflow_dispatch\n{JOB}{MYPY}{more}", **files})
    )


@pytest.mark.parametrize(
    ("more", "files"),
    [
        ("# Run it before a release. It needs no secrets.KEY, and no id-token: write\n", {}),
        ("      - {name: Before a deploy, run: 'echo ready to publish # or git push'}\n", {}),
        ("      - run: cargo build --release\n", {}),
        ("env: {T: '${{ secrets.GITHUB_TOKEN }}', U: \"${{ 'secrets' }}\"}\n", {}),
        ("      - uses: actions/upload-artifact@v4\n      - uses: actions/setup-python@v6\n", {}),
        ("      - uses: acme/thing@v1\npermissions: {contents: read}\n", {}),
        ("      - uses: ./.github/actions/a\n", {ACTION: COMPOSITE % "ls"}),
        (CALL, {OTHER: f"on: workflow_call\n{JOB}"}),
        (MATRIX % "ubuntu-24.04, macos-latest", {}),
    ],
)
def test_a_workflow_that_only_checks_is_opened_to_pull_requests(repo, more, files):
    assert opens(repo, more, files)


@pytest.mark.parametrize(
    ("more", "files"),
    [
        ("env: {K: \"${{ secrets['KEY'] }}\"}\n", {}),
        ("env: {K: '${{ toJSON(Secrets) }}'}\n", {}),
        ("env: {K: \"${{ secrets[format('A_{0}', github.actor)] }}\"}\n", {}),
        ("permissions: write-all\n", {}),
        ("    permissions: {id-token: 'write'}\n", {}),
        ("    'environment': {name: a}\n", {}),
        ("      - run: |\n          cd a && npm \\\n            publish\n", {}),
        ("      - run: echo $(git -C a push)\n", {}),
        ("      - run: |\n          sh <<E\n          git push\n          E\n", {}),
        ("      - run: make all\n", {"Makefile": "all:\n\ttwine upload dist/*\n"}),
        ("      - uses: softprops/action-gh-release@v2\npermissions: {}\n", {}),
        ("      - {uses: docker/build-push-action@v6, with: {push: true}}\npermissions: {}\n", {}),
        ("      - uses: acme/thing@v1\n", {}),
        ("      - uses: ./.github/actions/a\n", {ACTION: COMPOSITE % "git push"}),
        ("      - uses: ./.github/actions/a\n", {ACTION: "runs: {using: node24, main: a.js}\n"}),
        (f"{CALL}    secrets: inherit\n", {OTHER: f"on: workflow_call\n{JOB}"}),
        (CALL, {OTHER: f"on: workflow_call\n{JOB}    environment: a\n"}),
        ("  more:\n    uses: acme/all/.github/workflows/a.yml@v1\n", {}),
        (MATRIX % "ubuntu-24.04, our-box", {}),
        ("", {OTHER: f"on: {{workflow_run: {{workflows: [ci]}}}}\n{JOB}    environment: a\n"}),
    ],
)
def test_a_workflow_that_may_do_more_is_left_alone(repo, more, files):
    assert not opens(repo, more, files)


def test_a_comment_in_a_data_file_goes_without_its_neighbour(repo):
    repo.write({"a.yml": b"a: one\n# yamllint disable\nb: two\n"})
    changes = RemoveText(Place("a.yml", 2)).apply(repo.tree())
    assert changes == {"a.yml": "a: one\nb: two\n"}


@pytest.mark.parametrize(
    ("remedy", "script"),
    [
        (RemoveFlag("--mute b"), "lint --mute a« --mute=b→» ."),
        (RemoveFlag("--mute b"), "lint --mute ab« --mute 'b'→» ."),
        (RemoveFlag("--mute e"), "lint --mute a« --mute e→» ."),
        (RemoveFlag("--mute b"), "lint --mute a« --mute $B→» ."),
        (RemoveFlag("--skip", "b"), "lint --skip a --skip '«b,→»c'"),
        (RemoveFlag("--fix"), "other --fix && lint --fix-it« \\\n  --fix→» ."),
        (AddFlag("--only", "C/D"), "lint --only A/B«→,C/D» ."),
        (AddFlag("--only", "c"), "lint --only 'a,@b/*«→,c»' ."),
        (AddFlag("--only", "c"), "lint --only a,${{ env.B }}«→,c»; ls"),
        (AddFlag("--all"), "lint .«→ --all» -- -x >log"),
    ],
)
def test_a_flag_is_changed_in_its_own_command(repo, remedy, script):
    before, after = sides(script)
    repo.write({"a.sh": before.encode()})
    assert placed(remedy, Place("a.sh"), "lint").apply(repo.tree()) == {"a.sh": after}


def test_too_many_edits_name_the_limit(repo):
    listed = ", ".join(f'"src/{n}.py"' for n in range(9))
    files = {f"src/{n}.py": "" for n in range(9)} | {"ruff.toml": f"exclude = [{listed}]\n"}
    repo.commit({**python_shop(), **files, "constraints/lint.yaml": RUFF.encode()})
    assert "more than 8 edits" in repo.harness("propose").out


@pytest.mark.parametrize(("new_rule", "changed"), [(False, True), (True, False)])
def test_a_new_rule_leaves_exempted_files_alone(repo, new_rule, changed):
    files = {
        CI: f"on: pull_request\n{JOB}      - run: ruff check .\n",
        "constraints/types.yaml": RUFF + "rules: [T201]\n",
        "ruff.toml": '[lint]\nselect = ["T201"]\nper-file-ignores = {"src/*" = ["T201"]}\n',
    }
    assert bool(repaired(repo, files, new_rule=new_rule)) == changed
