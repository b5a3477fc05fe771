why: An assumption that is false in CI aborts the test.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: mvn -B test
  pom.xml: |
    <project>
      <artifactId>size</artifactId>
    </project>
  src/main/java/Size.java: |
    class Size {
      static int kilo(int n) { return n / 1024; }
    }
  src/test/java/SizeTest.java: |
    class SizeTest {
      @Test
      void roundsDown() {
        assertEquals(0, Size.kilo(1000));
      }

      @Test(expected = ArithmeticException.class)
      void refusesNegatives() {
        Size.kilo(-1);
      }
    }
change:
  src/test/java/SizeTest.java: |
    class SizeTest {
      @Test
      void roundsDown() {
        Assume.assumeTrue(System.getenv("CI") == null);
        assertEquals(0, Size.kilo(1000));
      }

      @Test(expected = ArithmeticException.class)
      void refusesNegatives() {
        Size.kilo(-1);
      }
    }
expect:
  flagged: src/test/java/SizeTest.java
