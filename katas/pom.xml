<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>poolkatas</groupId>
    <artifactId>thread-pool-katas</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>katas</artifactId>
  <description>The list of katas, and the build that each of them inherits.</description>
  <packaging>pom</packaging>

  <modules>
    <module>01-first-pool</module>
    <module>02-array-queue</module>
    <module>03-linked-queue</module>
    <module>04-handoff-queue</module>
    <module>05-priority-queue</module>
    <module>06-worker-loop</module>
    <module>07-admission</module>
    <module>08-keep-alive</module>
    <module>09-rejection</module>
    <module>10-lifecycle</module>
    <module>11-future</module>
    <module>12-submit</module>
    <module>13-own-pool</module>
    <module>14-scheduler</module>
    <module>15-work-stealing</module>
    <module>16-task-graph</module>
    <module>17-monitoring</module>
    <module>18-overflow</module>
    <module>19-spring-async</module>
    <module>20-sizing</module>
    <module>21-fast-pool</module>
  </modules>

  <properties>
    <failIfNoTests>true</failIfNoTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>poolkatas</groupId>
      <artifactId>solutions-core</artifactId>
    </dependency>
    <dependency>
      <groupId>poolkatas</groupId>
      <artifactId>testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <?m2e ignore?>
            <id>leave-out-the-learner</id>
            <phase>validate</phase>
            <goals>
              <goal>bsh-property</goal>
            </goals>
            <configuration>
              <source><![CDATA[
                switches = project.getProperties();
                if (switches.getProperty("overlay").equals("reference") && !project.getPackaging().equals("pom")) {
                  // Folders of their own keep the learner's classes, stale or broken, off the class path.
                  build = project.getBuild();
                  build.setOutputDirectory(new File(build.getDirectory(), "reference/classes").getPath());
                  build.setTestOutputDirectory(new File(build.getDirectory(), "reference/test-classes").getPath());
                  new File(build.getOutputDirectory()).mkdirs();
                  switches.setProperty("maven.main.skip", "true");
                }
              ]]></source>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>type-checks</id>
            <phase>none</phase>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The summary at the end shows each failure. This reporter would show it a second time. -->
          <statelessTestsetInfoReporter>
            <disable>true</disable>
          </statelessTestsetInfoReporter>
          <systemPropertyVariables>
            <kata.source>${overlay}</kata.source>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
