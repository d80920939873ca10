# A version's tag makes a draft release with a bundle for each system. Run by hand, it only makes the bundles.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # This is the Node that is packed.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          check-latest: true
      - name: Check that the tag is this version's
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: Put Visual Studio's redistributable runtime beside Node
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $found = & "${env:ProgramFiles(x86)}\Microsoft Visual Studio\Installer\vswhere.exe" -latest -products * `
            -find 'VC\Redist\MSVC\*\x64\Microsoft.VC*.CRT\vcruntime140.dll'
          if (-not $found) { throw 'Visual Studio has no redistributable vcruntime140.dll' }
          Copy-Item ($found | Select-Object -Last 1) (Split-Path (Get-Command node).Source)
      - run: npm run bundle
      - run: npm run prove -- bundle bundles/*.zip
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: bundles/*.zip
          if-no-files-found: error
          compression-level: 0

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- *.zip > SHA256SUMS.txt
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Plancia ${GITHUB_REF_NAME#v}" --notes '' ./*.zip SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
