programs: [dotnet]
launches: {after: tool run}
