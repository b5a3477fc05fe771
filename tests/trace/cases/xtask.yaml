clap and duct:
  with: &start
    .cargo/config.toml: "[alias]\nxtask = 'run --package xtask --'"
    xtask/Cargo.toml: ""
    xtask/src/main.rs: |
      enum Command { Lint(Lint), LintAll, Soft, Threads, Docs }
      struct Lint { quiet_exit: bool }
      const FOLDERS: [&str; 2] = ["src/app", "src/old"];
      fn main() -> Result<()> {
          match Args::parse().command {
              Command::Lint(lint) => lint.run(),
              Command::LintAll => { docs()?; Lint { quiet_exit: false }.run() }
              Command::Soft => { if let Err(e) = ruff(vec!["check"]) { warn!("{e}"); } Ok(()) }
              Command::Threads => thread::spawn(|| ruff(vec!["check"])).join(),
              Command::Docs => docs(),
          }
      }
      impl Lint {
          fn run(self) -> Result<()> {
              for folder in FOLDERS {
                  let mut args = vec!["check", folder];
                  if self.quiet_exit { args.push("--exit-zero"); }
                  ruff(args).context("ruff")?;
              }
              Ok(())
          }
      }
      fn ruff(args: Vec<&str>) -> Result<()> { cmd("ruff", args).run()?; Ok(()) }
      fn docs() -> Result<()> { cmd!("mdbook", "build").run().map_err(|e| e.into()) }
  enforced: [cargo xtask lint, cargo xtask lint-all, cargo run -q -p xtask -- lint]
  cannot-fail: [cargo xtask lint --quiet-exit]
  failure-ignored: [cargo xtask soft]
  not-run: [cargo xtask docs]
  unknown: [cargo xtask threads, cargo xtask alias]

std and xshell:
  with:
    <<: *start
    xtask/src/main.rs: |
      fn main() { if let Err(e) = try_main() { std::process::exit(-1); } }
      fn try_main() -> Result<()> {
          match env::args().nth(1).as_deref() {
              Some("shell") => { let to = "src"; cmd!(sh, "ruff check {to}").run()? }
              Some("judged") => if !ruff()?.success() { bail!("ruff failed") },
              Some("unread") => { ruff()?; }
              Some("code") => if ruff()?.code() == Some(2) { bail!("ruff failed") },
          }
          Ok(())
      }
      fn ruff() -> Result<ExitStatus> { Command::new("ruff").args(&["check", "."]).status() }
  enforced: [cargo xtask shell, cargo xtask judged]
  failure-ignored: [cargo xtask unread]
  unknown: [cargo xtask code]
