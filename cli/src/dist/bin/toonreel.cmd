@echo off
rem Runs toonreel with the Java that JAVA_HOME names, else the one on the PATH.
rem TOONREEL_OPTS adds options for Java, such as -Xmx2g.
setlocal
set "TOONREEL_JAVA=java"
if defined JAVA_HOME set "TOONREEL_JAVA=%JAVA_HOME%\bin\java"
"%TOONREEL_JAVA%" -Xlog:disable -XX:+UseSerialGC -Xms32m -Xmn16m %TOONREEL_OPTS% -jar "%~dp0..\lib\toonreel-cli.jar" %*
exit /b %ERRORLEVEL%
