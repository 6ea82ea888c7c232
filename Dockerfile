# docker build -t toonreel .
# docker run --rm --user "$(id -u)" -v "$PWD:/scenes" toonreel render hello.yaml -o hello.mp4
# Not run by this project's CI, which has no Docker engine.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn -B -q -Dmaven.test.skip -Darchive.skip package

# FFmpeg's libraries need glibc 2.35 and libudev, and on arm64 libva and libdrm.
FROM debian:12-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends openjdk-17-jre-headless libudev1 libva2 libva-drm2 libdrm2 \
    libfreetype6 libharfbuzz0b libfontconfig1 espeak-ng \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/cli/target/unpacked/unpacked /opt/toonreel
# The first command saves Java's loaded classes, so that every container starts sooner.
RUN mkdir /opt/toonreel/cache && /opt/toonreel/bin/toonreel pack list >/dev/null && rm -rf /root/.javacpp
WORKDIR /scenes
ENTRYPOINT ["/opt/toonreel/bin/toonreel"]
