programs: [taskipy] # and `task`, where there is no Taskfile
tasks:
  file: pyproject.toml
  table: tool.taskipy.tasks
  variables: tool.taskipy.variables
  around: [pre_, post_]
