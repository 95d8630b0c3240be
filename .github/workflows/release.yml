# Builds one self-contained program for each system, semoir.html and its site, and attaches them to a draft release.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  html:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - name: Build
        run: |
          cargo html
          cd target && zip -r semoir-site.zip site
      - uses: actions/upload-artifact@v7
        with:
          name: html
          path: |
            target/semoir.html
            target/semoir-site.zip

  build:
    needs: html
    strategy:
      matrix:
        include:
          - {os: windows-latest, target: x86_64-pc-windows-msvc, built: semoir.exe, asset: semoir.exe}
          - {os: macos-latest, target: aarch64-apple-darwin, built: semoir, asset: semoir-macos-arm64}
          - {os: macos-latest, target: x86_64-apple-darwin, built: semoir, asset: semoir-macos-x86_64}
          - {os: ubuntu-latest, target: x86_64-unknown-linux-musl, built: semoir, asset: semoir-linux-x86_64}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BUILT: ${{ matrix.built }}
      ASSET: ${{ matrix.asset }}
      # Without this, the program would need the Visual C++ runtime beside it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - name: Install the musl linker
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - name: Test
        if: runner.os == 'Linux'
        run: cargo test --locked
      - name: Check the shipped content on this system
        run: cargo run --locked -- check
      - uses: actions/download-artifact@v8
        with:
          name: html
          path: html
      - name: Build
        env:
          # The program carries the file, to make kits for tablets.
          SEMOIR_HTML: html/semoir.html
        run: |
          cargo build --locked --release --target "$TARGET"
          cp "target/$TARGET/release/$BUILT" "$ASSET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.asset }}
          path: ${{ matrix.asset }}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --title "semoir $GITHUB_REF_NAME" dist/* LICENSE-MIT LICENSE-APACHE
