role: test
programs: [jacoco]
command: mvn verify
rule: The tests cover as much as JaCoCo's limits ask.
files: ["*.{java,kt}"]
plugins:
  - maven: jacoco-maven-plugin
    tasks: check
    under: verify
    after: junit
    needs: minimum=*[1-9]* maximum=?*
    skipped_with: skip
    exits_zero_with: haltOnFailure=false
    sources: src/main/**
    includes: includes
    excludes: excludes
  - gradle: jacoco
    tasks: jacocoTestCoverageVerification
    blocks: JacocoCoverageVerification
    needs: minimum=*[1-9]* maximum=?*
    skipped_with: enabled=false
    exits_zero_with: failOnViolation=false
    unknown_with: onlyIf=*
    sources: src/main/**
