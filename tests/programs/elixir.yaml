mix-test:
  version: "1.14"
  project: &project
    mix.exs: "defmodule A.MixProject do\n  use Mix.Project\n  def project, do: [app: :a, version: \"0.1.0\"]\nend\n"
    .formatter.exs: "[inputs: [\"lib/*.ex\"]]\n"
    test/test_helper.exs: "ExUnit.start()\n"
    test/ok_test.exs: "defmodule OkTest do\n  use ExUnit.Case\n  test \"ok\", do: :ok\nend\n"
  violation: {test/a_test.exs: "defmodule ATest do\n  use ExUnit.Case\n  @tag :slow\n  test \"a\", do: flunk()\nend\n"}
  fails: [mix test --exclude network]
  passes:
    - mix test test/ok_test.exs
    - mix test --exit-status 0
    - {run: mix test, test/a_test.exs: "defmodule ATest do\n  use ExUnit.Case\n  @moduletag :skip\n  test \"a\", do: flunk()\nend\n"}
  unknown: [mix test --exclude slow, mix test --only fast, {run: mix test, mix.exs: "[test_paths: paths()]\n"}]
mix-format:
  version: "1.14"
  project: *project
  violation: {lib/a.ex: "a=1\n"}
  fails: [mix format --dry-run --check-formatted]
  passes: [mix format --dry-run, {run: mix format --check-formatted, .formatter.exs: "[inputs: [\"test/*.exs\"]]\n"}]
  unknown: [{run: mix format --check-formatted, .formatter.exs: "[inputs: [\"test/*.exs\"] ++ more()]\n"}]
  rewrites: [mix format]
mix-compile:
  version: "1.14"
  project: *project
  violation: {lib/a.ex: "defmodule A do\n  def a(unused), do: 1\nend\n"}
  idle: [mix compile]
credo:
  violation: {lib/a.ex: ""}
  passes: [mix credo --mute-exit-status]
dialyzer:
  violation: {lib/a.ex: ""}
  fails: [rebar3 dialyzer, {run: mix dialyzer, mix.exs: "[dialyzer: [plt_add_apps: [:mix]]]\n"}]
  passes: [mix dialyzer --ignore-exit-status, {run: mix dialyzer, mix.exs: "[dialyzer: [ignore_exit_status: true]]\n"}]
  unknown: [{run: mix dialyzer, mix.exs: "[dialyzer: [ignore_exit_status: ci?()]]\n"}]
  idle: [mix dialyzer --plt, mix deps.get]
sobelow:
  violation: {lib/a.ex: ""}
  fails: [{run: mix sobelow --config, .sobelow-conf: "[exit: \"low\"]\n"}]
  passes: [mix sobelow, {run: mix sobelow --config, .sobelow-conf: "[exit: false]\n"}]
