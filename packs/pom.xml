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
          <include>roles/**</include>
          <include>places/**</include>
          <include>props/**</include>
          <include>things/**</include>
          <include>sounds/**</include>
          <include>music/**</include>
          <include>styles/**</include>
          <include>acting/**</include>
          <include>phrases/**</include>
          <include>camera/**</include>
          <include>fonts/**</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- The emoji are one file of a large collection, which is not shipped. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>emoji</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>iconify__json</artifactId>
                  <version>2.2.378</version>
                  <includes>**/json/fluent-emoji-flat.json</includes>
                  <outputDirectory>${project.build.outputDirectory}/toonreel-emoji</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
