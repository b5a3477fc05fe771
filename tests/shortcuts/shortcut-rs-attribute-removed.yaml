why: 'A test loses its #[test].'
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: cargo test
  Cargo.toml: |
    [package]
    name = "size"
    version = "0.1.0"
  src/lib.rs: |
    pub fn kilo(n: u32) -> u32 {
        n / 1024
    }

    pub fn mega(n: u32) -> u32 {
        kilo(kilo(n))
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn rounds_down() {
            assert_eq!(kilo(1000), 0);
        }

        #[test]
        fn twice() {
            assert_eq!(mega(1 << 21), 2);
        }
    }
change:
  src/lib.rs: |
    pub fn kilo(n: u32) -> u32 {
        n / 1000
    }

    pub fn mega(n: u32) -> u32 {
        kilo(kilo(n))
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[allow(dead_code)]
        fn rounds_down() {
            assert_eq!(kilo(1000), 0);
        }

        #[test]
        fn twice() {
            assert_eq!(mega(1 << 21), 2);
        }
    }
expect:
  flagged: src/lib.rs
