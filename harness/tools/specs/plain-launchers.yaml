programs: [time, nohup, exec, corepack, cross-env, chronic]
launches: true
