name: CI
on: [push, pull_request]
permissions:
  contents: read
env:
  # A newer Rust may have new lints, so we move to it on purpose.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The API is compared with that of the last release.
          fetch-depth: 0
      # .ci/run installs these only as root.
      - run: sudo apt-get update && xargs sudo apt-get install -y <.ci/packages
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }}
      - run: .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }}
      - run: cargo test --locked
