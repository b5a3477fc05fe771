role: lint
programs: [lychee]
command: lychee --offline .
rule: No link is broken, as lychee checks them.
checks_nothing_with: -V --dump --dump-inputs --generate
configs: [lychee.toml]
exits_zero_with: [--fail=false]
status: 2
files_unknown_with: [always]
hooks:
  lychee lychee-docker lychee-system: {types: [text]}
actions:
  lycheeverse/lychee-action@v1: lychee {--fail each fail=false} {args=.}
  lycheeverse/lychee-action: lychee {--fail each fail} {args=.}
baselines: [.lycheeignore]
