name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - run: uv run --locked pytest -n auto

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only where glibc is as new as its builder's, so that one is not the latest.
        # macos-latest builds for Apple silicon only.
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: astral-sh/setup-uv@v7
      - run: uv run --locked --python 3.13 --group standalone .ci/build.py
      - name: Make the installer, and try it and the zip
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          "/c/Program Files (x86)/NSIS/makensis.exe" -V2 -WX '.ci\installer.nsi'
          uv run --locked --python 3.13 .ci/try_windows.py
      - uses: actions/upload-artifact@v7
        with:
          name: classroom-dice-${{ matrix.os }}
          path: dist/downloads
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [checks, test, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - name: The tag must be the app's version
        run: |
          version=v$(python3 -c "import classroom_dice; print(classroom_dice.__version__)")
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the app is $version."
            exit 1
          fi
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads, to a new release unless the tag came with one
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --title "Classroom Dice ${GITHUB_REF_NAME#v}" \
              --notes "On Windows, open the file that ends in setup.exe. docs/installing.md has the steps."
          fi
