name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --workspace --locked

  programs:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable
      - run: cargo install --locked --path . --root target/program
      - run: pip wheel --no-deps --wheel-dir target/ready ./python
      - run: tar -czf "target/ready/oddsroom-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C target/program/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: ready-${{ matrix.system }}
          path: target/ready

  page:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask site
      - uses: actions/upload-artifact@v4
        with:
          name: ready-page
          path: target/site
      - run: cp target/site/oddsroom.html target/site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  release:
    needs: [programs, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: ready-*
          merge-multiple: true
          path: ready
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ready/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
