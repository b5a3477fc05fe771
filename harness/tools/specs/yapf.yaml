role: format
programs: [yapf]
command: yapf --diff --recursive .
files: ["*.py"]
needs_files: true
takes_value: --style -l --lines
checks_nothing_with: -v --style-help
configs: [.style.yapf]
rewrites: [-i, --in-place]
fails_only_with: [--diff, -d, --quiet, -q]
quiet: true
# Its patterns match whole paths, as they are typed.
files_unknown_with: [-e, --exclude]
ignore_files: [.yapfignore]
hooks:
  yapf: {args: [-i], types: [python]}
