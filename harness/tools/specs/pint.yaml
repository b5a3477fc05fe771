role: format
name: Pint
programs: [pint]
command: pint --test
files: ["*.php", "!*.blade.php", "!.*", "!storage/", "!build/", "!**/bootstrap/cache/"]
takes_value: --preset --format --diff --cache-file --max-processes
checks_nothing_with: -V
configs: [pint.json]
config_flags: --config
rewrites: [without --test without --bail without --repair]
# A fresh checkout has no uncommitted changes.
exits_zero_with: [--dirty]
excludes: [exclude, notPath, notName]
actions:
  aglipanci/laravel-pint-action: pint {--test if testMode} {--config configPath}
    {--dirty if onlyDirty}
