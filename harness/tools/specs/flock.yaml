programs: [flock]
launches:
  takes_value: -w --wait --timeout -E --conflict-exit-code
  skip: 1
  shell: -c --command
  unknown_with: -E=0 --conflict-exit-code=0 # it passes without the command while the lock is held
