programs: [deno]
tasks:
  after: task
  folder: --cwd
  unknown_with: -c --config -r --recursive -f --filter --eval
  file: [deno.json, deno.jsonc, package.json]
  table: [tasks, scripts]
  command: command
  depends: dependencies
  wildcards: true
  interpreter: bash -O globstar
