name: Test and package
on: [push, pull_request]
permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/test packages
      - uses: actions/upload-artifact@v4
        with:
          name: debian-and-source
          path: dist

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: build-deps
          key: libraries-${{ hashFiles('scripts/sources.sh', 'scripts/windows-libraries.sh') }}
      - run: MW_WERROR=ON scripts/test windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/run demo
