# The logic is in the scripts of .ci, which also run on a developer's machine.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        # The oldest supported Ubuntu gives a program that runs with the oldest glibc.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.100
      - run: cargo test --locked
      # The runner images have rustc, gcc, javac and python3.
      - run: cargo test --locked --test integration -- --ignored generated_programs
      - run: .ci/package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/downloads/*

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.100
      - run: .ci/web
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/tromino.html

  publish:
    if: github.ref_type == 'tag'
    needs: [system, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - run: .ci/publish "$GITHUB_REF_NAME" downloads
        env:
          GH_TOKEN: ${{ github.token }}
