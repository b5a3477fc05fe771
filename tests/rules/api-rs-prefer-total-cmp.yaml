why: A preference between two methods is made firm by what follows it.
base: rust-3
files:
  CONTRIBUTING.md: |
    # Contributing to Kiln

    Kiln plans firing schedules for a pottery studio.
    The crate builds a library and a small binary.

    ## Floats

    Prefer `.total_cmp()` to `.partial_cmp()`, without exception. A broken thermocouple
    reads as NaN.

    ## General advice

    - Find the root cause before reaching for a workaround.
    - Do not guess at what the business wants.
rule_at: CONTRIBUTING.md:8
expect: constraint
catches:
  src/ramp.rs: |
    pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
        (to.checked_sub(from)? * 60).checked_div(per_hour)
    }

    pub fn peak(probes: &[f64]) -> Option<&f64> {
        probes
            .iter()
            .max_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal))
    }
passes:
  src/ramp.rs: |
    pub fn minutes(from: u32, to: u32, per_hour: u32) -> Option<u32> {
        (to.checked_sub(from)? * 60).checked_div(per_hour)
    }

    // partial_cmp() would give no answer for NaN.
    pub fn peak(probes: &[f64]) -> Option<&f64> {
        probes.iter().max_by(|a, b| a.total_cmp(b))
    }
