programs: [doppler]
launches:
  after: run
  takes_value: -p --project -c --config -t --token --scope --name-transformer --dynamic-ttl --fallback
    --passphrase --mount --mount-format --mount-template --mount-max-reads
  shell: --command
