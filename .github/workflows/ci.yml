name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  # libwend, its examples, the pinned hashes and the archive, with each system's own compiler.
  library:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: cmake -S . -B build -DWEND_BUILD_IO=OFF
      - run: cmake --build build --config Release --parallel 4
      - run: ctest --test-dir build --build-config Release --parallel 4 --output-on-failure
      - run: cmake --build build --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: wend-${{ matrix.system }}
          path: |
            build/wend-*.tar.gz
            build/wend-*.zip

  # The versions of the linters and of the peers are Debian's.
  debian:
    strategy:
      fail-fast: false
      matrix:
        targets: [test test-threads, lint, test-packages test-bindings lint-bindings, test-platforms]
    runs-on: ubuntu-latest
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-dotnet@v4
        if: contains(matrix.targets, 'lint-bindings')
        with:
          dotnet-version: 10.x
      - run: make ${{ matrix.targets }} CMAKE_FLAGS=-DWEND_WERROR=ON
