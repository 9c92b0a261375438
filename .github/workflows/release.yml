# A tag such as v0.2.0 makes a draft release, with a binary for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/gamedeck${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Build the bundled course in an empty folder
        run: |
          cd "$(mktemp -d)"
          "$GITHUB_WORKSPACE/$BINARY" build
          test -s output/index.html
      - name: Pack
        run: |
          name="gamedeck-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name"
          cp -r "$BINARY" README.md LICENSE-* licenses docs "$name"
          tar -czf "$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: gamedeck-*.tar.gz

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum gamedeck-*.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" gamedeck-*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
