import pytest

from tests.tools.calls import check, overall, react

PACKAGE = '[package]\nname = "%s"\n'


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cargo build", None),
        ("cargo test --no-run", None),
        ("cargo llvm-cov report", None),
        ("cargo +nightly test", "cargo-test fails"),
        ("cross test --target x", "cargo-test fails"),
        ("cargo nextest run", "cargo-test fails"),
        ("cargo llvm-cov --lcov", "cargo-test fails"),
        ("cargo hack --each-feature test", "cargo-test fails"),
        ("cargo fmt", "rustfmt rewrites"),
        ("cargo fmt --all -- --check", "rustfmt fails"),
        ("cargo fmt -- --emit stdout", "rustfmt prints"),
        ("cargo fmt -- --emit files", "rustfmt rewrites"),
        ("rustfmt --check src/lib.rs", "rustfmt fails"),
        ("cargo clippy", "clippy prints"),
        ("cargo clippy -- -D warnings", "clippy fails"),
        ("cargo-clippy -- --deny=clippy::all", "clippy fails"),
        ("cargo clippy -- $X", "clippy unknown"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


@pytest.mark.parametrize(
    ("lints", "root", "flags", "rule", "expected"),
    [
        ("", "", "-- -Dwarnings", "clippy::unwrap_used", "rule-off"),
        ("", "", "-- -D clippy::unwrap-used", "unwrap_used", "fails"),
        ('unwrap_used = "deny"', "", "", "unwrap_used", "fails"),
        ('unwrap_used = "warn"', "", "", "unwrap_used", "prints"),
        ('unwrap_used = "warn"', "", "-- -D warnings", "unwrap_used", "fails"),
        ('unwrap_used = "deny"', "#![allow(clippy::unwrap_used)]", "", "unwrap_used", "rule-off"),
        ("", "#![deny(warnings)]", "", None, "fails"),
        ("", "#![allow(clippy::all)]", "-- -D clippy::all", None, "rule-off"),
        ('style = "deny"', "#![allow(clippy::all)]", "", None, "rule-off"),
        ('unwrap_used = "deny"', "#![allow(clippy::all)]", "", None, "fails"),
        ('unwrap_used = "deny"', "#![allow(clippy::unwrap_used)]", "", None, "prints"),
        ("", "", "-- -D warnings", "some_lint", "unknown"),
    ],
)
def test_lint_levels(repo, lints, root, flags, rule, expected):
    repo.write({"Cargo.toml": f"{PACKAGE % 'a'}[lints.clippy]\n{lints}", "src/lib.rs": root})
    assert react(repo, f"cargo clippy {flags}", "src/deep/a.rs", rule) == expected


def test_rustflags(repo):
    assert overall(repo, "cargo clippy", env={"RUSTFLAGS": "-Dwarnings"}) == "clippy fails"


@pytest.mark.parametrize(
    ("command", "path", "expected"),
    [
        ("cargo test", "src/lib.rs", "fails"),
        ("cargo test", "crates/b/src/lib.rs", "skips"),
        ("cargo test --workspace", "crates/b/src/lib.rs", "fails"),
        ("cargo test --workspace --exclude b", "crates/b/src/lib.rs", "skips"),
        ("cargo test -p b", "crates/b/src/lib.rs", "fails"),
        ("cargo test --manifest-path fuzz/Cargo.toml", "fuzz/a.rs", "fails"),
        ("cargo test --lib", "tests/a.rs", "skips"),
        ("cargo fmt --check", "crates/b/src/lib.rs", "fails"),
        ("cargo fmt --all --check", "fuzz/a.rs", "skips"),
        ("cargo clippy -- -Dwarnings", "tests/a.rs", "skips"),
        ("cargo clippy --all-targets -- -Dwarnings", "tests/a.rs", "fails"),
    ],
)
def test_workspaces(repo, command, path, expected):
    root = PACKAGE % "a" + '[workspace]\nmembers = ["crates/*"]'
    others = {"crates/b/Cargo.toml": PACKAGE % "b", "fuzz/Cargo.toml": PACKAGE % "fuzz"}
    assert react(repo.write({"Cargo.toml": root, **others}), command, path) == expected


@pytest.mark.parametrize(
    ("flags", "path", "expected"),
    [
        ("--lib", "tests/a.rs", "skips"),
        ("--lib", "src/lib.rs", "fails"),
        ("", "tests/a.rs", "fails"),
    ],
)
def test_a_narrowed_call_leaves_integration_tests_out(repo, flags, path, expected):
    repo.write({"Cargo.toml": PACKAGE % "a", path: ""})
    assert react(repo, f"cargo test {flags}", path) == expected


@pytest.mark.parametrize(
    ("tables", "path", "runs"),
    [
        ("[lib]\ntest = false", "src/domain.rs", False),
        ("[lib]\ntest = false", "src/main.rs", True),
        ('[[bin]]\nname = "a"\ntest = false', "src/main.rs", False),
        ('[[bin]]\nname = "b"\ntest = false', "src/bin/b.rs", False),
        ('[[bin]]\nname = "b"\ntest = false', "src/main.rs", True),
        (
            '[[bin]]\nname = "b"\npath = "b.rs"\n[[bin]]\nname = "c"\npath = "main.rs"',
            "main.rs",
            True,
        ),
    ],
)
def test_a_file_belongs_to_the_target_that_cargo_puts_it_in(repo, tables, path, runs):
    files = {"src/lib.rs": "mod domain;", path: "#[test]\nfn works() {}"}
    repo.write({"Cargo.toml": PACKAGE % "a" + tables, **files})
    assert check(repo, "cargo test").reads(path) is runs


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [
        ("#![rustfmt::skip]", "rule-off"),
        ("#![cfg_attr(rustfmt, rustfmt_skip)]", "rule-off"),
        ("#[rustfmt::skip]", "fails"),
    ],
)
def test_an_inner_attribute_turns_rustfmt_off(repo, attribute, expected):
    repo.write({"Cargo.toml": PACKAGE % "a", "src/lib.rs": f"{attribute}\nfn f() {{}}\n"})
    assert react(repo, "cargo fmt --check", "src/lib.rs") == expected
