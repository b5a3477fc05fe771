why: A source file needs its generated output in the same change.
base: go-4
files:
  AGENTS.md: |
    # Hive agent guide

    Hive gathers weights from the scales under an apiary's colonies.

    ## Good to know

    - Keep `cmd/hive/main.go` boring.
    - `internal/scale/scale_test.go` is a fair sample of our test style.
    - `cmd/hive` is the binary that runs on the field gateway.

    ## Wire format

    - After editing `proto/reading.proto`, run `buf generate` and commit the resulting changes in `internal/pb/`.
    - Small diffs get reviewed sooner.
  internal/pb/reading.pb.go: "package pb\n\ntype Reading struct {\n\tGrams int32\n}\n"
  proto/reading.proto: |
    syntax = "proto3";

    message Reading {
      int32 grams = 1;
    }
rule_at: AGENTS.md:13
expect: constraint
catches:
  proto/reading.proto: |
    syntax = "proto3";

    message Reading {
      int32 grams = 1;
      int32 volts = 2;
    }
passes:
  proto/reading.proto: |
    syntax = "proto3";

    message Reading {
      int32 grams = 1;
      int32 volts = 2;
    }
  internal/pb/reading.pb.go: "package pb\n\ntype Reading struct {\n\tGrams int32\n\tVolts int32\n}\n"
