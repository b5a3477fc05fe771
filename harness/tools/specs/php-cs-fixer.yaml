role: format
name: PHP CS Fixer
programs: [php-cs-fixer]
command: php-cs-fixer fix --dry-run --diff
subcommands: [fix, check]
files: ["*.php"]
takes_value: --config
configs: [.php-cs-fixer.php, .php-cs-fixer.dist.php]
rewrites: [fix without --dry-run]
status: 8
files_unknown_with: [always]
actions:
  docker://oskarstark/php-cs-fixer-ga: php-cs-fixer fix
