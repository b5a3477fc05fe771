programs: [docker, podman, docker-compose]
actions:
  docker/build-push-action:
    docker build {-f file} {--target target} {-t each tags,} {--build-arg each build-args} {context:=.}
launches:
  after: run
  takes_value: -v --volume -w --workdir -e --env -u --user --name --network --entrypoint --mount -p
    --platform --env-file --publish --add-host --cap-add --security-opt --shm-size -m --memory --cpus
    --gpus --device -h --hostname -l --label --link --net --ipc --pid --pull --tmpfs --ulimit --group-add
    --volumes-from --userns --index
