programs: [mise]
launches:
  - {after: [exec, x], starts_at: --, shell: -c --command, folder: -C --cd}
  - {after: [run, r], unknown: true}
