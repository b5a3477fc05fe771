programs: [deno]
launches: {after: task, unknown: true}
