name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Maven 3.10, whichever the runner has
        shell: bash
        run: |
          mvn --batch-mode --non-recursive dependency:unpack \
            -Dartifact=org.apache.maven:apache-maven:3.10.3:zip:bin "-DoutputDirectory=$RUNNER_TEMP"
          echo "$RUNNER_TEMP/apache-maven-3.10.3/bin" >>"$GITHUB_PATH"
      - name: Skeletons match the reference
        if: runner.os != 'Windows'
        run: ./kata skeletons --check
      - name: Skeletons match the reference (Windows)
        if: runner.os == 'Windows'
        shell: cmd
        run: kata.cmd skeletons --check
      - name: Tests, linters, audit and smoke runs
        run: mvn --batch-mode --no-transfer-progress verify
