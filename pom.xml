<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>poolkatas</groupId>
  <artifactId>thread-pool-katas</artifactId>
  <version>1.0.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Learn Java thread pools by rebuilding ThreadPoolExecutor against failing tests.</description>

  <modules>
    <module>katas/support/course</module>
    <module>solutions/core</module>
    <module>solutions/monitoring</module>
    <module>solutions/overflow</module>
    <module>solutions/spring</module>
    <module>katas/support/testkit</module>
    <module>katas</module>
    <module>katas/support/coach</module>
    <module>solutions/checks</module>
    <module>jmh</module>
    <module>jcstress</module>
    <module>katas/support/shape</module>
    <module>katas/support/zip</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <!-- Test JVMs live for seconds, too short for the optimising compiler and a parallel collector to pay off. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g</argLine>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>poolkatas</groupId>
        <artifactId>solutions-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>poolkatas</groupId>
        <artifactId>course</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>poolkatas</groupId>
        <artifactId>testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-bom</artifactId>
        <version>9.11.1</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
        <exclusions>
          <!-- Only soft assertions and assumptions need it, and it is most of the download. -->
          <exclusion>
            <groupId>net.bytebuddy</groupId>
            <artifactId>byte-buddy</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.7.0</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.8.0</version>
        <inherited>false</inherited>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireJavaVersion>
                  <version>${maven.compiler.release}</version>
                  <message>Install JDK 25 or later, for example from https://adoptium.net</message>
                </requireJavaVersion>
                <requireMavenVersion>
                  <version>3.10</version>
                  <message>Install Maven 3.10 or later from https://maven.apache.org</message>
                </requireMavenVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <!-- Later versions warn of BeanShell twice for each module, which would bury a kata's verdict. -->
        <version>3.8.0</version>
        <executions>
          <!-- A profile cannot see which modules were asked for, so a script decides. docs/build.md has the rules. -->
          <execution>
            <?m2e ignore?>
            <id>choose-what-to-test</id>
            <phase>validate</phase>
            <goals>
              <goal>bsh-property</goal>
            </goals>
            <configuration>
              <source><![CDATA[
                root = project;
                while (root.getParent() != null) root = root.getParent();
                selected = session.getRequest().getSelectedProjects();
                partial = !selected.isEmpty() || !root.equals(session.getTopLevelProject());
                options = session.getUserProperties();
                solution = !options.getProperty("solution", "false").equals("false");
                switches = project.getProperties();
                switches.setProperty("partialBuild", String.valueOf(partial));
                switches.setProperty("overlay", solution || !partial ? "reference" : "learner");

                if (!partial && options.getProperty("test") != null) {
                  if (!solution) {
                    log.error("At the root, tests run on the reference, not on your code."
                        + " Use -Dtest inside the kata's folder, or add -Dsolution.");
                    throw new IllegalArgumentException("-Dtest needs a kata or -Dsolution");
                  }
                  switches.setProperty("surefire.failIfNoSpecifiedTests", "false");
                  switches.setProperty("failIfNoTests", "false");
                }

                // A module that is here only because another depends on it keeps its tests to itself.
                asked = selected.isEmpty() || project.getParent() != null && !root.equals(project.getParent());
                for (name : selected) {
                  folder = new File(session.getRequest().getBaseDirectory(), name).getCanonicalFile();
                  asked = asked || name.endsWith(":" + project.getArtifactId())
                      || folder.equals(project.getBasedir().getCanonicalFile())
                      || folder.equals(project.getFile().getCanonicalFile());
                }
                if (!asked) switches.setProperty("maven.test.skip", "true");
              ]]></source>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <proc>none</proc>
        </configuration>
        <executions>
          <!-- A second compilation of src/main, so that no warning ever stands between a learner and a test result.
               It borrows testCompile, because the compile goal would replace the module's jar with its output. -->
          <execution>
            <?m2e ignore?>
            <id>type-checks</id>
            <phase>verify</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
              </compileSourceRoots>
              <outputDirectory>${project.build.directory}/type-checked</outputDirectory>
              <useIncrementalCompilation>false</useIncrementalCompilation>
              <!-- Every file counts as stale, because a change in one can make a warning in another. -->
              <staleMillis>-2147483648</staleMillis>
              <compilerArgs>
                <arg>-Xlint:all</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <!-- NullAway takes every AtomicReference.get for nullable, whatever the type argument says. -->
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=poolkatas -XepOpt:NullAway:IgnoreLibraryModelsFor=java.util.concurrent.atomic.AtomicReference.get</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.54.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <!-- Both linters run once, from here, over every module. A learner's src/main is never theirs to judge. -->
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.12.0</version>
        <inherited>false</inherited>
        <configuration>
          <java>
            <includes>
              <include>katas/*/src/test/**/*.java</include>
              <include>katas/support/*/src/**/*.java</include>
              <include>solutions/**/*.java</include>
              <include>jmh/src/**/*.java</include>
              <include>jcstress/src/**/*.java</include>
            </includes>
            <excludes>
              <exclude>**/target/**</exclude>
              <exclude>**/resources/**</exclude>
            </excludes>
            <palantirJavaFormat>
              <version>2.103.0</version>
              <formatJavadoc>true</formatJavadoc>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <skip>${partialBuild}</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <inherited>false</inherited>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>14.6.0</version>
          </dependency>
        </dependencies>
        <configuration>
          <configLocation>.mvn/checkstyle.xml</configLocation>
          <sourceDirectories>${project.basedir}</sourceDirectories>
          <includes>katas/*/src/test/**/*.java,katas/support/**/*.java,solutions/**/*.java,jmh/**/*.java,jcstress/**/*.java</includes>
          <excludes>**/target/**,**/resources/**</excludes>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <skip>${partialBuild}</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
