# Builds the site, the npm package and the wheels for a tag such as v0.2.0, and attaches them to a draft
# release. Nothing goes to a package registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site-and-npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/test
      - run: scripts/package site npm
      - uses: actions/upload-artifact@v4
        with:
          name: site-and-npm
          path: |
            target/mazelab-*.tar.gz
            target/mazelab-*.tgz
          if-no-files-found: error

  wheel:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # On Linux this builds in a manylinux container, so that the wheel suits older systems too.
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out wheels
          manylinux: auto
      - name: Check a search with the installed wheel
        run: |
          pip install --no-index --find-links wheels mazelab
          mazelab check docs/astar.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: wheels
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [site-and-npm, wheel]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
