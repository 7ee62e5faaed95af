name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, as Ubuntu's Chromium is a snap.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ponto
            /usr/local/cargo/registry
          key: ponto-${{ hashFiles('Cargo.lock', 'Makefile', '**/requirements.txt') }}
          restore-keys: ponto-
      - name: Install Node, as Debian's is too old for the page's checkers
        uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: bash .ci/run
