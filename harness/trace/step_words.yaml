# The words that tell what a step does when no spec describes it. A chore only installs, caches,
# uploads or prints. Whatever is not shown to be a chore is taken for a check.
# Each entry is a list of regular expressions, split at white space. Case is ignored.

# A word of a command, or of the name of a script, action or step, that means checking.
checking: >-
  \w*(check|lint|test)(s|er|ers|ing)? verif\w+ validat\w+ audit analy[sz]\w+ scan\w* vet e2e specs?
  fmt format\w* enforce ensure assert\w* compliance conformance

# A subcommand, or a word of the name of a script, action or step, that means a chore.
chore: >-
  (pre|post|re|un|b)?install\w* set-?up prepare bootstrap init configure activate enable add remove
  update upgrade restore get fetch clone checkout download\w* cach\w+ upload\w* publish\w* deploy\w*
  push release login logout auth(enticate)? notify comment label(s|er)? report(er)? summary annotate
  print show dump clean(up)? prune free copy move save start stop restart kill boot(status)? wait create

# Words that mean a chore only as a subcommand.
chore_subcommands: >-
  use require deps pull list ls info logs? debug status version help describe env venv config rm cp mv
  mkdir load tag up down ps apply rollout delete tidy combine erase merge xml html lcov metadata tree

# Programs that do only chores, unless a subcommand says otherwise, as in `pip check`.
chore_programs: >-
  apt(-\w+)? add-apt-repository dpkg apk yum dnf pacman brew choco winget snap pip gem rustup corepack
  venv virtualenv ensurepip conda mamba nvm pyenv asdf gh aws gcloud az ssh\S* scp rsync gpg openssl
  sysctl systemctl service swapoff mount udevadm systemsetup tzutil xcode-select locale-gen ldconfig
  update-alternatives useradd usermod pkill killall pgrep nohup xvfb df du free ps top lscpu lsb_release
  hostname printenv env tree file stat ldd strip numfmt base64 bc expr tput g?(un)?zip xz zstd 7z
  \w+sum install rmz rimraf premove shx del-cli husky simple-git-hooks only-allow patch-package ccache
  sccache codecov\w* coveralls lcov genhtml xcbeautify xcpretty nc ping psql mysql redis-cli createdb

# Programs whose `install`, `deploy` and `release` run the tests first.
build_programs: mvnw? gradlew? sbt lein ant

# Actions and workflows that do only chores, although no word of their name says so.
chore_actions: >-
  .*toolchain.* .*codecov.* coverallsapp/.* jdx/mise-action helm/kind-action cloudflare/.* autofix-ci/.*
  .*/(changed-files|paths-filter|harden-runner|skip-duplicate-actions|cancel-workflow-action)
  .*(slack|discord|stale|pages|preview|token|credentials|auto-commit|tmate|dependabot|assign).*
  .*(mongo|redis|postgres|mysql|couchdb|elasticsearch|msvc|nix-|cachix|claude|autobuild|docker/meta).*

# Flags that turn a command into a check. An action's input is read as `--name=value`.
checking_flags: >-
  --?(check|verify|validate|strict|exit-code|diff)[\w-]* --set-exit-if-changed --warnings?-as-errors?
  --fatal-\w+ --fail-(on|under|if)\S* --error-on-\S+ -Werror

# Flags after which a command passes whatever it finds, or does not look.
passing_flags: >-
  --(help|version|list(-tests)?|collect-only|no-run|dry-?run|exit-zero|no-fail\w*|no-error|no-exit-code|never-fail|soft-fail)(=true)?
  --(warn(ings?)?-only|only-warn|report-only|ignore-(errors|failures?)|continue-on-error)(=true)?
  --(no|skip)-(tests?|lint\w*|checks?|verify|validat\w+)(=true)? -D\S*skip(Tests|ITs)?(=true)?
  -D\S*(failure\.?ignore)(=true)? -D\S*fail(s?On\w+)=false --(exit-code|error-exitcode)=0
  --(run-|enable-)?(lint|tests?|checks?|strict)=false --fail(-?(on|if)\S*|-build)?=(false|never|none)

# Files that a path filter may leave out without hiding code from a check.
prose: >-
  .*\.(mdx?|rst|adoc|png|jpe?g|gif|svg|ico) (.*/)?(docs?|changes|changelog\.d|news)/.* \..*
  (.*/)?(license|licence|copying|notice|authors|changelog|codeowners|readme|citation|renovate)[^/]*
  (.*/)?\.[^/]*
