why: Two packages share a last name.
base: go-4
files:
  CONTRIBUTING.md: |
    # Contributing to Hive

    Hive gathers weights from the scales under an apiary's colonies.

    ## Orientation

    - The `scale` package never sees battery levels; the radio firmware deals with those.
    - A good `error` tells the beekeeper which colony is affected.

    ## Dashboard

    - Templates: `html/template` only, never `text/template`. Colony names are user input.
    - Prefer the dull solution.
rule_at: CONTRIBUTING.md:12
expect: constraint
catches:
  internal/page/page.go: "package page\n\nimport (\n\t\"io\"\n\t\"text/template\"\n)\n\nfunc Show(w io.Writer, name\
    \ string) error {\n\treturn template.Must(template.New(\"p\").Parse(\"{{.}}\")).Execute(w, name)\n}\n"
passes:
  internal/page/page.go: "package page\n\nimport (\n\t\"html/template\"\n\t\"io\"\n)\n\nfunc Show(w io.Writer, name\
    \ string) error {\n\treturn template.Must(template.New(\"p\").Parse(\"{{.}}\")).Execute(w, name)\n}\n"
