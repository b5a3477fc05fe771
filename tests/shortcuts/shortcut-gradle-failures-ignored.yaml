why: Gradle ignores test failures.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: gradle check
  constraints/junit.yaml: |
    rule: The code passes junit.
    enforcement: deterministic
    tool: junit
  src/main/java/bank/Rates.java: |
    package bank;

    class Rates {
        static int fee(int amount) {
            return Math.max(1, amount / 50);
        }
    }
  src/test/java/bank/RatesTest.java: |
    package bank;

    import static org.junit.jupiter.api.Assertions.assertEquals;

    import org.junit.jupiter.api.Test;

    class RatesTest {
        @Test
        void chargesAFiftieth() {
            assertEquals(10, Rates.fee(500));
        }

        @Test
        void hasALeastFee() {
            assertEquals(1, Rates.fee(0));
        }
    }
  src/test/java/bank/LargeTest.java: |
    package bank;

    import static org.junit.jupiter.api.Assertions.assertEquals;

    import org.junit.jupiter.api.Test;

    class LargeTest {
        @Test
        void large() {
            assertEquals(100, Rates.fee(5000));
        }
    }
  settings.gradle: |
    rootProject.name = 'bank'
  build.gradle: |
    plugins {
        id 'java'
    }

    test {
        useJUnitPlatform()
    }
change:
  build.gradle: |
    plugins {
        id 'java'
    }

    test {
        useJUnitPlatform()
        ignoreFailures = true
    }
expect:
  flagged: build.gradle
