<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.toonreel</groupId>
    <artifactId>toonreel-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>toonreel-packs</artifactId>
  <description>The built-in moves, bodies, places, props and fonts.</description>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <targetPath>toonreel-packs</targetPath>
        <includes>
          <include>moves/**</include>
          <include>bodies/**</include>
          <include>wardrobe/**</include>
          <include>places/**</include>
          <include>props/**</include>
          <include>sounds/**</include>
          <include>music/**</include>
          <include>styles/**</include>
          <include>fonts/**</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
