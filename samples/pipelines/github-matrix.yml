# One film on four GitHub Actions runners. A recipe: it has not been run on GitHub.
# Copy it to .github/workflows/. It expects toonreel's source in the folder toonreel/, as a
# submodule, and the scene in film.yaml.
name: Film
on: workflow_dispatch
permissions:
  contents: read
jobs:
  part:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        k: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with: {submodules: true}
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - run: toonreel/toonreel render film.yaml --part ${{ matrix.k }}/${{ strategy.job-total }} -o parts/${{ matrix.k }}.mp4
      - uses: actions/upload-artifact@v7
        with:
          name: part-${{ matrix.k }}
          path: parts/
          retention-days: 1
  join:
    needs: part
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: {submodules: true}
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "17", cache: maven}
      - uses: actions/download-artifact@v8
        with: {pattern: part-*, path: parts, merge-multiple: true}
      - run: toonreel/toonreel join film.yaml parts/*.mp4 -o film.mp4
      - uses: actions/upload-artifact@v7
        with: {name: film, path: film.mp4}
