name: Test and release

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked

  attach:
    if: github.event_name == 'release'
    needs: [lint, test]
    permissions:
      contents: write
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, built: pindeck, name: pindeck-linux-x86_64 }
          - { os: macos-latest, built: pindeck, name: pindeck-macos-arm64 }
          - { os: windows-latest, built: pindeck.exe, name: pindeck-windows-x86_64.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --locked --release
      - env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
          BUILT: target/release/${{ matrix.built }}
          NAME: ${{ matrix.name }}
        run: |
          cp "$BUILT" "$NAME"
          gh release upload "$TAG" "$NAME"
