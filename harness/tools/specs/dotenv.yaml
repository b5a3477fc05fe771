programs: [dotenv, dotenv-cli]
launches:
  - {after: run, takes_value: -f --file -q --quote -e --export} # Python's
  - {takes_value: -e -f -c, env: -v, exits_zero_with: -p --debug} # Node's and Ruby's
