<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fulmar</groupId>
    <artifactId>fulmar</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>Small programs that each teach one idea of the ECS.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fulmar</groupId>
      <artifactId>ecs-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
