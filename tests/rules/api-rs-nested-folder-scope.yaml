why: The rule names no path, so its scope is the folder of the nested AGENTS.md.
base: rust-1
files:
  src/forecast/AGENTS.md: |
    # Forecasting

    These modules project next month's spending from past entries.
    The numbers are estimates, and the reports say so.

    - Keep each change about one thing.
    - Never call `SystemTime::now()`. Callers pass the date in.
    - Favour a model that a user could redo on paper.
    - Never trade clarity for a speed-up you have not measured.
  src/forecast/mod.rs: |
    use std::time::SystemTime;

    pub fn daily_rate(cents: i64, since: SystemTime, today: SystemTime) -> Option<i64> {
        let days = today.duration_since(since).ok()?.as_secs() / 86_400;
        cents.checked_div(days as i64)
    }
  src/lib.rs: |
    pub mod forecast;
    pub mod parse;

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }
rule_at: src/forecast/AGENTS.md:7
expect: constraint
catches:
  src/forecast/mod.rs: |
    use std::time::SystemTime;

    pub fn daily_rate(cents: i64, since: SystemTime, today: SystemTime) -> Option<i64> {
        let days = today.duration_since(since).ok()?.as_secs() / 86_400;
        cents.checked_div(days as i64)
    }

    pub fn rate_so_far(cents: i64, since: SystemTime) -> Option<i64> {
        daily_rate(cents, since, SystemTime::now())
    }
passes:
  src/lib.rs: |
    use std::time::SystemTime;

    pub mod forecast;
    pub mod parse;

    pub fn rate_so_far(text: &str, since: SystemTime) -> Option<i64> {
        forecast::daily_rate(total(text), since, SystemTime::now())
    }

    pub fn total(text: &str) -> i64 {
        text.lines().filter_map(parse::entry).map(|e| e.cents).sum()
    }
  src/forecast/mod.rs: |
    use std::time::SystemTime;

    /// Callers usually pass `SystemTime::now()` as `today`.
    pub fn daily_rate(cents: i64, since: SystemTime, today: SystemTime) -> Option<i64> {
        let days = today.duration_since(since).ok()?.as_secs() / 86_400;
        cents.checked_div(days as i64)
    }
