# Written by scripts/release_surface.py. Never remove an item.
action.yml: >-
  app-client-id app-private-key app-workflows command token
audit: >-
  --agent --allow-weakening --base --fetch --format --format=json --format=markdown --format=sarif
  --format=text --history --prove --publish -C
audit (JSON): >-
  $.checks[].declared:bool $.checks[].evidence[].file:str $.checks[].evidence[].line:number
  $.checks[].evidence[].text:str $.checks[].status:str $.checks[].tool:str $.checks[].why:str
  $.constraints[].assumptions[]:str $.constraints[].cause:str
  $.constraints[].coverage.covered:number $.constraints[].coverage.missed[]:str
  $.constraints[].coverage.total:number $.constraints[].enforcement:str
  $.constraints[].evidence[].file:str $.constraints[].evidence[].line:number
  $.constraints[].evidence[].text:str $.constraints[].fix:str $.constraints[].id:str
  $.constraints[].local:bool $.constraints[].rule:str $.constraints[].status:str
  $.constraints[].why:str $.format:number $.missing[]:str
audit --base HEAD~ (JSON): >-
  $.changes[].affects[]:str $.changes[].edit:str $.changes[].file:str $.changes[].id:str
  $.changes[].level:str $.changes[].line:number $.changes[].message:str $.checks[].declared:bool
  $.checks[].evidence[].file:str $.checks[].evidence[].line:number $.checks[].evidence[].text:str
  $.checks[].status:str $.checks[].tool:str $.checks[].why:str $.constraints[].assumptions[]:str
  $.constraints[].cause:str $.constraints[].coverage.covered:number
  $.constraints[].coverage.missed[]:str $.constraints[].coverage.total:number
  $.constraints[].enforcement:str $.constraints[].evidence[].file:str
  $.constraints[].evidence[].line:number $.constraints[].evidence[].text:str $.constraints[].fix:str
  $.constraints[].id:str $.constraints[].local:bool $.constraints[].rule:str
  $.constraints[].status:str $.constraints[].why:str $.format:number $.missing[]:str
audit --history (JSON): >-
  $.checks[].declared:bool $.checks[].evidence[].file:str $.checks[].evidence[].line:number
  $.checks[].evidence[].text:str $.checks[].status:str $.checks[].tool:str $.checks[].why:str
  $.constraints[].assumptions[]:str $.constraints[].cause:str
  $.constraints[].coverage.covered:number $.constraints[].coverage.missed[]:str
  $.constraints[].coverage.total:number $.constraints[].enforcement:str
  $.constraints[].evidence[].file:str $.constraints[].evidence[].line:number
  $.constraints[].evidence[].text:str $.constraints[].fix:str $.constraints[].id:str
  $.constraints[].local:bool $.constraints[].rule:str $.constraints[].status:str
  $.constraints[].why:str $.format:number $.history.patterns[].count:number
  $.history.patterns[].evidence[].file:str $.history.patterns[].evidence[].line:number
  $.history.patterns[].id:str $.history.patterns[].kind:str $.history.patterns[].summary:str
  $.history.pull_requests:number $.history.reflections:number $.missing[]:str
badges: >-
  --fetch --format --format=json --format=markdown --format=text --out --publish -C
badges (JSON): >-
  $.badges.audit.color:str $.badges.audit.label:str $.badges.audit.message:str
  $.badges.constraints.color:str $.badges.constraints.label:str $.badges.constraints.message:str
  $.badges.drift.color:str $.badges.drift.label:str $.badges.drift.message:str $.badges.gc.color:str
  $.badges.gc.label:str $.badges.gc.message:str $.badges.rules.color:str $.badges.rules.label:str
  $.badges.rules.message:str $.format:number
bot: >-
  --only --skip -C JOB JOB=merged JOB=weekly
brief: >-
  --format --format=json --format=markdown --format=text --max-chars -C PATHS
brief (JSON): >-
  $.constraints[].file:str $.constraints[].text:str $.format:number $.left_out:number
  $.lessons[].file:str $.lessons[].text:str
check: >-
  --base --format --format=json --format=markdown --format=sarif --format=text --hook --scope
  --scope=commit --scope=pr --scope=session-end -C
check (JSON): >-
  $.findings[].file:str $.findings[].id:str $.findings[].line:number $.findings[].message:str
  $.format:number $.passed[]:str $.skipped[].id:str $.skipped[].reason:str $.waivers[].file:str
  $.waivers[].id:str $.waivers[].line:number $.waivers[].reason:str
check --base HEAD~ (JSON): >-
  $.findings[].file:str $.findings[].id:str $.findings[].line:number $.findings[].message:str
  $.format:number $.passed[]:str $.skipped[].id:str $.skipped[].reason:str $.waivers[].file:str
  $.waivers[].id:str $.waivers[].line:number $.waivers[].reason:str
completion: >-
  -C SHELL SHELL=bash SHELL=fish SHELL=zsh
constrain: >-
  --also-change --ast --bad --command --dry-run --enforcement --files --forbid --good --imports
  --language --old-violations --paths --prompt --regex --rule --rules --scope --secrets --shell
  --tool --unless --why --written-in -C ID
digest: >-
  --format --format=json --format=markdown --format=text --notes --publish -C
digest (JSON): >-
  $.file:str $.format:number $.held:number $.items[].basis:str $.items[].comment:str
  $.items[].quote:str $.items[].section:str $.items[].source.file:str $.items[].source.line:number
  $.skipped[].id:str $.skipped[].reason:str
doctor: >-
  --format --format=json --format=markdown --format=text -C
fix: >-
  --base --finding --format --format=json --format=markdown --format=text --verify -C TASK
fleet: >-
  --archived --constraints --fetch --forks --format --format=csv --format=html --format=json
  --format=markdown --format=text --jobs --list --merge --no-fetch --org --shard --source --timeout
  --workflow -C SOURCES
fleet . (JSON): >-
  $.format:number $.question:str $.repositories[].branch:str $.repositories[].checks[].declared:bool
  $.repositories[].checks[].evidence[].file:str $.repositories[].checks[].evidence[].line:number
  $.repositories[].checks[].evidence[].text:str $.repositories[].checks[].role:str
  $.repositories[].checks[].status:str $.repositories[].checks[].tool:str
  $.repositories[].checks[].why:str $.repositories[].commit:str
  $.repositories[].constraints[].assumptions[]:str $.repositories[].constraints[].cause:str
  $.repositories[].constraints[].coverage.covered:number
  $.repositories[].constraints[].coverage.missed[]:str
  $.repositories[].constraints[].coverage.total:number
  $.repositories[].constraints[].enforcement:str $.repositories[].constraints[].evidence[].file:str
  $.repositories[].constraints[].evidence[].line:number
  $.repositories[].constraints[].evidence[].text:str $.repositories[].constraints[].fix:str
  $.repositories[].constraints[].id:str $.repositories[].constraints[].local:bool
  $.repositories[].constraints[].rule:str $.repositories[].constraints[].status:str
  $.repositories[].constraints[].why:str $.repositories[].name:str
gc: >-
  --all --dismiss --fix --format --format=json --format=markdown --format=sarif --format=text
  --publish --reason -C
gc --all (JSON): >-
  $.findings[].file:str $.findings[].fixable:bool $.findings[].id:str $.findings[].key:str
  $.findings[].line:number $.findings[].message:str $.format:number $.ran[]:str
init: >-
  --dry-run --features --fetch --publish --restore --source --yes -C -y
pr: >-
  --base --fetch --format --format=json --format=markdown --format=text --publish -C
pr --base HEAD~ (JSON): >-
  $.base:str $.changes[].affects[]:str $.changes[].approved:bool $.changes[].file:str
  $.changes[].id:str $.changes[].level:str $.changes[].line:number $.changes[].message:str
  $.findings[].file:str $.findings[].id:str $.findings[].line:number $.findings[].message:str
  $.format:number $.head:str $.passed[]:str $.skipped[].id:str $.skipped[].reason:str
  $.waivers[].file:str $.waivers[].id:str $.waivers[].line:number $.waivers[].reason:str
propose: >-
  --apply --format --format=json --format=markdown --format=text --publish --refresh -C
propose (JSON): >-
  $.format:number $.proposals[].backtest.at_least:bool $.proposals[].backtest.bad:number
  $.proposals[].backtest.failed:number $.proposals[].backtest.good:number
  $.proposals[].backtest.merged:number $.proposals[].backtest.reads_files:bool
  $.proposals[].backtest.rule:str $.proposals[].backtest.suppressed:number
  $.proposals[].backtest.today:number $.proposals[].backtest.tolerated:bool
  $.proposals[].changes[].file:str $.proposals[].changes[].text:str
  $.proposals[].evidence[].file:str $.proposals[].evidence[].line:number
  $.proposals[].evidence[].text:str $.proposals[].id:str $.proposals[].kind:str
  $.proposals[].lesson:str $.proposals[].reason:str $.proposals[].title:str
  $.proposals[].weakens:bool
reflect: >-
  --agent --bad --constraint --date --draft --draft=accept --draft=decline --good --guide
  --improvement --merged --no-commit --paths --proposal --publish --signal --since --source --stdin
  --surprise --task -C
rules: >-
  --all --apply --format --format=json --format=markdown --format=text --guide -C
rules --all (JSON): >-
  $.format:number $.rules[].constraint:str $.rules[].evidence[].file:str
  $.rules[].evidence[].line:number $.rules[].evidence[].text:str $.rules[].file:str
  $.rules[].line:number $.rules[].status:str $.rules[].text:str $.rules[].why:str
sync: >-
  --check -C
tune: >-
  --agent --format --format=json --format=markdown --format=text --history --metrics --publish
  --rollback -C
tune (JSON): >-
  $.agents[].action:str $.agents[].agent:str $.agents[].change:str $.agents[].fallback:bool
  $.agents[].reason:str $.agents[].scores[].metric:str $.agents[].scores[].samples:number
  $.agents[].scores[].status:str $.agents[].scores[].target:number $.agents[].scores[].value:number
  $.agents[].status:str $.agents[].version:number $.format:number
tune --history (JSON): >-
  $.format:number $.versions[].agent:str $.versions[].date:str
  $.versions[].figures.p95_latency:number $.versions[].figures.satisfaction:number
  $.versions[].figures.task_completion:number $.versions[].in_force:bool $.versions[].reason:str
  $.versions[].text:str $.versions[].version:number
upgrade: >-
  --dry-run --source --yes -C -y
