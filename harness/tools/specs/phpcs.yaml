role: lint
name: PHP_CodeSniffer
programs: [phpcs]
files: ["*.php"]
takes_value: -d --runtime-set
checks_nothing_with: -i -e --config-set --config-show --config-delete --generator
configs: [.phpcs.xml, phpcs.xml, .phpcs.xml.dist, phpcs.xml.dist]
# `--runtime-set NAME 1` and `<config name="NAME" value="1"/>`.
unknown_with: [--runtime-set=ignore_errors_on_exit, config.*.name=ignore_errors_on_exit]
rule_off: ["--exclude={rule}"]
status: 2
files_unknown_with: [always]
file_off: ["phpcs:ignoreFile"]
suppressions: {"phpcs:ignore": "phpcs:(?:ignore|disable)"}
