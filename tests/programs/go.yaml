staticcheck:
  version: "2023.1"
  project: {go.mod: "module a\n\ngo 1.19\n", a.go: "package a\n"}
  violation: {a.go: "package a\n\nfunc unused() {}\n"}
  fails: [{uses: dominikh/staticcheck-action@v1}]
  passes:
    - staticcheck -f sarif ./...
    - {run: staticcheck ./b/..., b/b.go: "package b\n"}
    - {run: staticcheck ./..., b.go: "package a\n", a.go: "//go:build slow\n\npackage a\n\nfunc unused() {}\n"}
  unknown: [staticcheck -fail none ./...]
  idle: [{uses: dominikh/staticcheck-action@v1, with: {install-only: true}}]
gosec:
  project: {go.mod: "module a\n"}
  violation: {old/a.go: "package a\n"}
  fails: [{uses: securego/gosec@master, with: {args: ./...}}]
  passes: [gosec -exclude-dir=old ./..., {uses: securego/gosec@master, with: {args: -no-fail -fmt sarif ./...}}]
revive:
  version: "1.15"
  project: {go.mod: "module a\n", a.go: "// Package a is small.\npackage a\n"}
  violation: {a.go: "// Package a is small.\npackage a\n\nvar a_b = 1\n"}
  fails: [{run: revive -config revive.toml ./..., revive.toml: "warningCode = 1\n[rule.var-naming]\n"}]
  passes: [revive ./..., {run: revive -config revive.toml ./..., revive.toml: "warningCode = 0\n[rule.var-naming]\n"}]
