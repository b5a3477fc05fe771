why: A preference between two named calls is made firm by its second sentence and applies only to tests.
base: go-1
files:
  CONTRIBUTING.md: |
    # Contributing to Beacon

    Beacon watches internal services and reports which are down. `internal/probe` decides what counts as healthy.

    ## Writing code

    Error messages should tell the reader what to try next.

    ## Writing tests

    - Avoid fixtures that hide what the test is about.
    - In `_test.go` files, prefer `t.TempDir()` to `os.MkdirTemp`. We do not accept new uses of the latter there.
  internal/probe/spool.go: "package probe\n\nimport \"os\"\n\n// NewSpool makes a folder for results that could\
    \ not be sent.\nfunc NewSpool() (string, error) {\n\treturn os.MkdirTemp(\"\", \"beacon-spool\")\n}\n"
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  internal/probe/spool_test.go: "package probe\n\nimport (\n\t\"os\"\n\t\"testing\"\n)\n\nfunc TestSpoolRoot(t *testing.T)\
    \ {\n\tdir, err := os.MkdirTemp(\"\", \"spool\")\n\tif err != nil {\n\t\tt.Fatal(err)\n\t}\n\tt.Setenv(\"TMPDIR\"\
    , dir)\n\tif _, err := NewSpool(); err != nil {\n\t\tt.Fatal(err)\n\t}\n}\n"
passes:
  internal/probe/spool.go: "package probe\n\nimport \"os\"\n\n// NewSpool makes a folder for results that could\
    \ not be sent.\nfunc NewSpool() (string, error) {\n\treturn os.MkdirTemp(\"\", \"beacon-spool\")\n}\n\n// NewCapture\
    \ makes a folder for response bodies.\nfunc NewCapture() (string, error) {\n\treturn os.MkdirTemp(\"\", \"beacon-capture\"\
    )\n}\n"
  internal/probe/spool_test.go: "package probe\n\nimport \"testing\"\n\nfunc TestSpoolRoot(t *testing.T) {\n\tt.Setenv(\"\
    TMPDIR\", t.TempDir())\n\tif _, err := NewSpool(); err != nil {\n\t\tt.Fatalf(\"os.MkdirTemp failed: %v\", err)\n\
    \t}\n}\n"
