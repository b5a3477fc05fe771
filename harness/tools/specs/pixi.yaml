programs: [pixi]
launches: {after: run, unknown: true}
