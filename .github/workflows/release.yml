name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binaries:
    strategy:
      matrix:
        include:
          # An older system, so that the binary runs with an older C library too.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, name: linux-aarch64 }
          - { runner: macos-latest, name: macos-aarch64 }
          - { runner: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable install --locked --path . --root installed
      - run: installed/bin/gomoku think --moves "h8 i9"
      - name: Pack the binary with its licences and the files for hosts
        run: |
          mkdir gomoku
          cp -R installed/bin/* LICENSE-* CHANGELOG.md config.toml deploy gomoku/
          cp fonts/*.txt gomoku/
          tar -czf "gomoku-$GITHUB_REF_NAME-${{ matrix.name }}.tar.gz" gomoku
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: gomoku-*.tar.gz

  publish:
    needs: binaries
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Build and push the image
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker build --file deploy/Dockerfile --tag "$image:$GITHUB_REF_NAME" --tag "$image:latest" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push --all-tags "$image"
      - name: Publish the release
        run: |
          sha256sum gomoku-*.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md before you upgrade." gomoku-*.tar.gz SHA256SUMS
