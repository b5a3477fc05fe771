programs: [docker, podman, docker-compose]
launches:
  after: run
  takes_value: -v --volume -w --workdir -e --env -u --user --name --network --entrypoint --mount -p
    --platform --env-file
