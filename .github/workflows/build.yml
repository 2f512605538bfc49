name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The touchscreen tests start an X server of their own, which needs root.
      - run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04 }
          - { system: linux-aarch64, runner: ubuntu-24.04-arm }
          - { system: windows-x86_64, runner: ubuntu-24.04 }
          - { system: macos-arm64, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python -m pip install ".[dev]"
      - if: startsWith(matrix.system, 'linux')
        run: |
          python build/executable.py --smoke-test
          python build/executable.py --smoke-test --folder
          python build/release.py ${{ matrix.system }} dist/russian-solitaire \
            dist/russian-solitaire-folder build/kiosk
      - if: matrix.system == 'windows-x86_64'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends wine wine64 wine64-preloader \
            gcc-mingw-w64-x86-64-win32
          python build/executable.py --smoke-test --windows
          python build/release.py windows-x86_64 dist/russian-solitaire.exe
      - if: matrix.system == 'macos-arm64'
        run: |
          python build/executable.py --folder
          python build/smoke_test.py "dist/Russian Solitaire.app/Contents/MacOS/russian-solitaire"
          python build/release.py macos-arm64 "dist/Russian Solitaire.app"
      # An artifact does not keep a file's permissions, but an archive inside one does.
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/release/*
          if-no-files-found: error

  windows:
    name: Try the .exe on Windows itself
    needs: archive
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          name: windows-x86_64
      - shell: bash
        run: |
          python -m zipfile -e russian-solitaire-*.zip dist
          python build/smoke_test.py dist/*/russian-solitaire.exe

  wheels:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install "cibuildwheel>=3,<4"
      - run: python -m cibuildwheel --output-dir dist/wheels
        env:
          CIBW_BUILD: cp311-* cp312-* cp313-* cp314-*
          CIBW_SKIP: "*-musllinux_*"
          CIBW_ARCHS: auto64
          CIBW_TEST_COMMAND: python -c "from game.solver import core; assert core.IS_COMPILED"
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.runner }}
          path: dist/wheels/*.whl
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, archive, windows, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: The tag names the version that was built
        run: test -e "russian-solitaire-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      # The LGPL asks that pygame-ce's source be offered from the same place as the program.
      - name: Fetch the source that each archive's notices name
        run: |
          for archive in russian-*-linux-*.tar.gz; do
            tar -xOf "$archive" --wildcards '*/licences.txt' >>notices
          done
          unzip -p 'russian*.zip' '*/licences.txt' >>notices
          for version in $(sed -n 's/^pygame-ce //p' notices | sort -u); do
            gh api "repos/pygame-community/pygame-ce/tarball/$version" >"pygame-ce-$version-source.tar.gz"
          done
        env:
          GH_TOKEN: ${{ github.token }}
      - run: |
          sha256sum --check ./*.sha256
          rm ./*.sha256
          sha256sum russian* pygame-ce-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" russian* pygame-ce-* SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
