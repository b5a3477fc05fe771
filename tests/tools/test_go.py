import pytest

from tests.tools.calls import check, overall, react


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("go build ./...", None),
        ("go test -c", None),
        ("go vet ./...", "go-vet fails"),
        ("go vet -json ./...", "go-vet prints"),
        ("go test -race -coverprofile c.out ./...", "go-test fails"),
        ("go test -run=^$ -bench . ./...", "go-test skips"),
        ("richgo test ./...", "go-test fails"),
        ("gotestsum --format dots -- -race ./...", "go-test fails"),
        ("go fmt ./...", "gofmt rewrites"),
        ("gofmt -s -l .", "gofmt prints"),
        ("gofmt -d .", "gofmt prints"),
        ("gofumpt -l -w .", "gofmt rewrites"),
        ("govulncheck ./...", "govulncheck fails"),
        ("govulncheck -format sarif ./...", "govulncheck prints"),
    ],
)
def test_calls(repo, command, expected):
    assert overall(repo, command) == expected


def test_gofmt_diff_fails_from_go_1_26(repo):
    assert overall(repo.write({"go.mod": "go 1.26.0"}), "gofmt -d .") == "gofmt fails"
    assert check(repo, "gofmt -l .").quiet


@pytest.mark.parametrize(
    ("command", "path", "expected"),
    [
        ("go vet", "pkg/a.go", "skips"),
        ("go vet ./...", "pkg/a.go", "fails"),
        ("go vet ./pkg", "pkg/deep/a.go", "skips"),
        ("go vet example.com/m/pkg/...", "pkg/deep/a.go", "fails"),
        ("go vet $X", "pkg/a.go", "unknown"),
        ("go vet ./...", "sub/a.go", "skips"),
        ("go -C sub vet ./...", "sub/a.go", "fails"),
        ("go vet ./...", "pkg/testdata/a.go", "skips"),
        ("go vet ./...", "a_windows.go", "skips"),
        ("go vet ./...", "a_linux_test.go", "fails"),
        ("go vet ./...", "tagged.go", "skips"),
        ("go vet -tags slow ./...", "tagged.go", "fails"),
        ("go fmt ./...", "tagged.go", "rewrites"),
        ("gofmt -l .", "sub/a.go", "prints"),
        ("go test ./cmd", "pkg/a.go", "fails"),
        ("go test ./cmd", "pkg/a_test.go", "skips"),
    ],
)
def test_files(repo, command, path, expected):
    tagged = "//go:build !windows && (slow || js)\n\npackage m"
    repo.write({"go.mod": "module example.com/m", "sub/go.mod": "module s", "tagged.go": tagged})
    assert react(repo, command, path) == expected


def test_analyzers(repo):
    assert react(repo, "go vet", "a.go", "printf") == "fails"
    assert react(repo, "go vet -printf=false", "a.go", "printf") == "rule-off"
    assert react(repo, "go vet -atomic", "a.go", "printf") == "rule-off"


def test_a_run_filter(repo):
    repo.write({"a_test.go": "package a\nfunc TestUnit(t *testing.T) {}"})
    assert react(repo, "go test -run Unit/x", "a_test.go") == "fails"
    assert react(repo, "go test -run Slow", "a_test.go") == "skips"


def test_a_test_run_reads_only_its_tests(repo):
    run = check(repo, "go test ./...")
    assert [run.reads(path) for path in ("a.go", "a_test.go")] == [False, True]
