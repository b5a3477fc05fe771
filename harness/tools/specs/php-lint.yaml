role: lint
name: PHP's syntax check
aliases: [parallel-lint]
programs: [php, parallel-lint, phplint]
command: find . -name '*.php' -print0 | xargs -0 -n1 php -l
rule: The PHP files have no syntax errors.
checks_only_with: -l --syntax-check parallel-lint phplint
files: ["*.php"]
needs_files: true
takes_value: -d -c -e -j -p
status: 255
excludes: [--exclude]
hooks:
  php-lint php-lint-all: {entry: php -l, files: '\.php$'}
