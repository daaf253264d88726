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
        java: [17, 21, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Skeletons match the reference
        if: runner.os != 'Windows'
        run: ./kata skeletons --check
      - name: Skeletons match the reference (Windows)
        if: runner.os == 'Windows'
        shell: cmd
        run: kata.cmd skeletons --check
      - name: Tests, linters, audit and smoke runs
        run: mvn --batch-mode --no-transfer-progress verify
