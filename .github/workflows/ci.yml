name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    # Debian, whose packages .ci/run installs.
    container: rust:1-bookworm
    timeout-minutes: 60
    env:
      # The outside test data is not in this repository.
      GOMOKU_TEST_WITHOUT_DATA: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-24.04
    # The `rust-version` of Cargo.toml. A newer compiler does not warn of language features that this one lacks.
    container: rust:1.94-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cargo check --locked --all-targets
