# Names that a rule may use although nothing in the repository shows what they are.
#   functions   called with no import
#   methods     called on a value
#   macros      Rust's, which people write without their `!`
#   owners      the start of a dotted name; Python's standard modules count too
#   instances   classes whose methods people write as `Class.method()`
#   libraries   often banned, so that the repository has no trace of them
#   standard    the first parts of Go's standard packages
#   modules     standard ones that look like a member of another
#   types       those that are spelt like a plain word
#   keywords    arguments that are always given by name
python:
  functions: print eval exec input breakpoint open getattr setattr hasattr exit globals locals __import__
  instances: Path str dict list Session Model QuerySet DataFrame
  libraries: requests httpx aiohttp urllib3 pandas numpy pytz six mock arrow pendulum attr attrs click loguru nose ujson
  modules: os.path unittest.mock urllib.request
  types: Any Optional Union
  keywords: timeout check encoding strict stacklevel
javascript:
  functions: eval require fetch alert confirm prompt setTimeout setInterval parseInt isNaN
  methods: forEach then reduce innerHTML substr substring sort push only skip
  owners: console document window localStorage sessionStorage process Math Date JSON Object Promise React crypto
  libraries: >-
    moment lodash lodash-es underscore axios jquery request node-fetch bluebird uuid dayjs ramda classnames
    styled-components enzyme chalk fs path child_process http https os
go:
  functions: panic recover println print
  owners: fmt log os ioutil time http errors context reflect rand unsafe sync exec json t
  libraries: log io/ioutil ioutil reflect unsafe math/rand net/http database/sql os/exec encoding/json syscall logrus
  standard: archive compress container crypto database encoding go hash html io log math mime net os path runtime sync text
rust:
  methods: unwrap expect clone unwrap_or_default
  macros: panic println eprintln print dbg todo unimplemented unreachable lazy_static
  libraries: anyhow chrono lazy_static once_cell openssl log failure async_std

# A rule that names a purpose, as in "never build queries with", holds for every use of the first
# kind of name, and for only some uses of the second.
one purpose: alert confirm prompt sleep Sleep print println Println Printf exit Exit fetch DefaultClient
many purposes: >-
  fmt.Sprintf fmt.Sprint format format! str.format JSON.stringify JSON.parse json.loads json.dumps json re strings
  assert loose-equality type-assertion as-cast any open

# Programs, beside those that have a spec. One of `alone` is a command even with no argument.
programs: git gh rm cp mv chmod chown curl wget kill pkill ssh psql kubectl helm aws gcloud brew apt apt-get alembic python node go
installers: pip pipx pipenv poetry conda uv npm npx yarn pnpm bun bunx
launchers: {uv: uv run, poetry: poetry run, pipenv: pipenv run, pnpm: pnpm exec, yarn: yarn exec}
alone: uv pip pipx pipenv poetry conda npm npx yarn pnpm bun bunx sudo curl wget docker docker-compose python pytest jest vitest tsc
general: npx bunx python node docker curl sudo  # they serve too many purposes for one to stand for all
git: push reset rebase stash commit checkout clean merge
# The command that people mean when they name only a flag.
flags: {--no-verify: git, --amend: git commit, --force-with-lease: git push, --break-system-packages: pip}
