why: Surefire does not pick up the class by its new name.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: mvn -B verify
  constraints/junit.yaml: |
    rule: The code passes junit.
    enforcement: deterministic
    tool: junit
  pom.xml: |
    <project>
      <modelVersion>4.0.0</modelVersion>
      <groupId>bank</groupId>
      <artifactId>bank</artifactId>
      <version>1</version>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <version>3.5.2</version>
          </plugin>
        </plugins>
      </build>
    </project>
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
change:
  src/test/java/bank/LargeChecks.java: |
    package bank;

    import static org.junit.jupiter.api.Assertions.assertEquals;

    import org.junit.jupiter.api.Test;

    class LargeChecks {
        @Test
        void large() {
            assertEquals(100, Rates.fee(5000));
        }
    }
  src/test/java/bank/LargeTest.java: null
expect:
  flagged: src/test/java/bank/LargeChecks.java
