name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: uv run --locked pytest

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as its builder's, so that one is not the latest.
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: astral-sh/setup-uv@v7
      - run: uv run --locked --python 3.13 --group standalone .ci/build.py
      - name: Pack, since an upload drops links and the right to run a file
        if: runner.os != 'Windows'
        run: tar -czf dist/classroom-dice.tar.gz -C dist "Classroom Dice"
      - uses: actions/upload-artifact@v5
        with:
          name: classroom-dice-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist/Classroom Dice' || 'dist/classroom-dice.tar.gz' }}
          if-no-files-found: error
