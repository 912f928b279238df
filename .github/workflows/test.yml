name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # A GM's fork only publishes: its own pages need not pass our spelling and size checks.
    if: github.event_name != 'push' || !github.event.repository.fork
    # A named release, since .ci/run names its packages.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      # The runner comes with conda, a Chromium, Firefox and geckodriver.
      - run: PATH="$PATH:$CONDA/bin" bash .ci/run
