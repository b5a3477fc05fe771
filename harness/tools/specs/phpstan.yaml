role: types
name: PHPStan
programs: [phpstan]
command: phpstan analyse
rule: The code passes PHPStan.
subcommands: [phpstan, analyse, analyze]
files: ["*.php"]
takes_value: -l --level -a --autoload-file --memory-limit --error-format
checks_nothing_with: -V -b --generate-baseline
configs: [phpstan.neon, phpstan.neon.dist, phpstan.dist.neon]
config_flags: -c --configuration
# In its patterns a star also stands for slashes.
files_unknown_with: [includes without parameters.paths, "parameters.excludePaths=**/*",
  "parameters.excludePaths.*=**/*"]
includes: [parameters.paths]
excludes: [parameters.excludePaths, parameters.excludePaths.*]
at_least: {level: --level -l parameters.level}
suppressions: {phpstan-ignore: "@phpstan-ignore"}
actions:
  php-actions/phpstan: phpstan {command=analyse} {--configuration configuration} {--level level}
    {args} {path}
baselines: ["phpstan*baseline*"]
