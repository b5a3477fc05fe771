import pytest

from tests.trace.runners.acting import assert_broken, assert_route

A, B = "ruff check a", "ruff check b"
RAKEFILE = """
RSpec::Core::RakeTask.new(:spec)
RuboCop::RakeTask.new
RuboCop::RakeTask.new(:soft) do |t|
  t.options = ["--parallel"]
  t.fail_on_error = false
end
namespace :py do
  task(:one) { sh "ruff check a" }
  task :two => [:one] do
    sh "ruff", "check", "b" # a comment
  end
end
task :loose do
  system("ruff check a")
end
task :strict do
  system("ruff check a") || abort("no")
  abort "no" unless system("ruff check b")
end
task :rescued do
  Rake::Task["py:one"].invoke
rescue => error
  puts error
end
task default: %i[spec
                 rubocop]
"""


@pytest.mark.parametrize(
    ("command", "calls", "blame"),
    [
        ("bundle exec rake", ["rspec", "rubocop"], None),
        ("rake soft", ["rubocop --parallel"], 5),
        ("rake py:two", [A, B], None),
        ("rake loose", [A], 14),
        ("rake strict", [A, B], None),
        ("rake rescued", [A], 22),
    ],
)
def test_routes(repo, command, calls, blame):
    assert_route(repo.write({"Rakefile": RAKEFILE}), command, calls, blame and f"Rakefile:{blame}")


def test_a_missing_task_is_broken(repo):
    assert_broken(repo.write({"Rakefile": RAKEFILE}), "rake spce", "Did you mean 'spec'")


@pytest.mark.parametrize(
    ("body", "calls", "blame"),
    [
        ('system("ruff check a") || exit', [A], 2),
        ('system("ruff check a") or exit(0)', [A], 2),
        ('system("ruff check a") or exit(1)', [A], None),
        ('next if ENV["CI"]\n  sh "ruff check a"', [B], None),
        ('next unless ENV["CI"]\n  sh "ruff check a"', [A, B], None),
        ('[1].each do\n    next\n  end\n  sh "ruff check a"', [A, B], None),
        ('trap("INT") do\n    exit\n  end\n  sh "ruff check a"', [A, B], None),
        ('case x\n  when 1\n    sh "ruff check a"\n  else\n    exit\n  end', [A, B], None),
        ('exit 0 if ENV["CI"]\n  sh "ruff check a"', [], None),
    ],
)
def test_leaving_early_is_no_failure(repo, body, calls, blame):
    repo.write({"Rakefile": f'task :a do\n  {body}\nend\ntask(:b) {{ sh "ruff check b" }}\n'})
    command = "rake a" if calls == [A] else "rake a b"

    assert_route(repo, command, calls, blame and f"Rakefile:{blame}")
