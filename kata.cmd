@echo off
rem Starts the kata command, after building it if it is missing or out of date. See docs/kata-command.md.
setlocal DisableDelayedExpansion
set "KATA_ROOT=%~dp0"
set "KATA_TARGET=%KATA_ROOT%katas\support\coach\target"
set "KATA_HOME=%KATA_TARGET%\launcher"
set "KATA_OPTIONS=-Xlog:disable -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms48m -Xmx384m --enable-native-access=ALL-UNNAMED"

set "KATA_JAVA="
if defined JAVA_HOME set "KATA_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "KATA_JAVA=%%~$PATH:J"
if not exist "%KATA_JAVA%" goto noJava

rem With /L robocopy copies nothing: it lists each file with its size and time.
if not exist "%KATA_TARGET%" mkdir "%KATA_TARGET%"
set "KATA_LIST=robocopy /L /TS /FP /NC /NDL /NJH /NJS"
> "%KATA_TARGET%\inputs" (
    for %%J in ("%KATA_JAVA%") do echo "%%~J" %%~tJ
    %KATA_LIST% "%KATA_ROOT%." "%KATA_TARGET%\none" pom.xml
    %KATA_LIST% "%KATA_ROOT%solutions\core" "%KATA_TARGET%\none" /S /XD target
    %KATA_LIST% "%KATA_ROOT%katas\support" "%KATA_TARGET%\none" /S /XD target test
)
fc /B "%KATA_TARGET%\inputs" "%KATA_HOME%\built" >nul 2>&1 && goto run

set "KATA_VERSION=0"
for /f "tokens=3 delims=.@-" %%V in ('call "%KATA_JAVA%" --list-modules 2^>nul ^| findstr /B "jdk.compiler@"') do set "KATA_VERSION=%%V"
if %KATA_VERSION% LSS 25 goto noJava
where /Q mvn || goto noMaven
call mvn -B --version 2>nul | findstr /R /C:"Maven [12]\." /C:"Maven 3\.[0-9]\." >nul && goto noMaven

>&2 echo Building the kata command with Maven (on first use, and after the course changes)...
if exist "%KATA_HOME%" rmdir /S /Q "%KATA_HOME%"
mkdir "%KATA_HOME%"
pushd "%KATA_ROOT%"
call mvn -B -q package -Plauncher -pl katas/support/coach -am -Dmaven.test.skip <nul >"%KATA_HOME%\maven.log" 2>&1
set "KATA_BUILD=%ERRORLEVEL%"
popd
if not "%KATA_BUILD%" == "0" goto buildFailed
>&2 echo Preparing the katas, so that checks start quickly...
"%KATA_JAVA%" "-XX:ArchiveClassesAtExit=%KATA_HOME%\coach.jsa" %KATA_OPTIONS% -cp "%KATA_HOME%\*" poolkatas.coach.Coach warm-up <nul >nul 2>&1
copy /Y /B "%KATA_TARGET%\inputs" "%KATA_HOME%\built" >nul

:run
"%KATA_JAVA%" "-XX:SharedArchiveFile=%KATA_HOME%\coach.jsa" %KATA_OPTIONS% -cp "%KATA_HOME%\*" poolkatas.coach.Coach %*
exit /B %ERRORLEVEL%

:noJava
>&2 echo kata: no recent JDK found. Install JDK 25 or later, for example from https://adoptium.net
exit /B 2

:noMaven
>&2 echo kata: no recent Maven found. Install Maven 3.10 or later from https://maven.apache.org
exit /B 2

:buildFailed
>&2 type "%KATA_HOME%\maven.log"
>&2 echo kata: the build failed; Maven's message is above.
exit /B 2
