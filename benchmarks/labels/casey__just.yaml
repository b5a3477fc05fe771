repo: casey/just
commit: 4f41f609278edb6f1024e3dd7a9912946e1e7bc3
labelled_by: model
checks:
  clippy:
    status: enforced
    via: .github/workflows/ci.yaml:28, with RUSTFLAGS at line 16
  rustfmt:
    status: enforced
    via: .github/workflows/ci.yaml:31
  shellcheck:
    status: enforced
    via: .github/workflows/ci.yaml:42
  cargo-test:
    status: enforced
    via: .github/workflows/ci.yaml:96
