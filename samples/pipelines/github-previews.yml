# A GitHub Actions workflow that checks a repository's scenes and renders a preview of each.
# It has not been run on GitHub. It expects toonreel's source as a submodule in tools/toonreel.
name: Previews
on: pull_request
jobs:
  previews:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: {submodules: true}
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: tools/toonreel/toonreel check --strict --root . scenes/*.yaml
      - run: tools/toonreel/toonreel batch scenes --root . --size 360p --format gif --out-dir previews
      - uses: actions/upload-artifact@v7
        with: {name: previews, path: previews/*.gif}
