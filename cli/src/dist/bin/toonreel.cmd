@echo off
rem Runs toonreel with the Java that JAVA_HOME names, else the one on the PATH.
rem TOONREEL_OPTS adds options for Java, such as -Xmx2g.
setlocal
set "TOONREEL_JAVA=java"
if defined JAVA_HOME set "TOONREEL_JAVA=%JAVA_HOME%\bin\java"
rem Java refuses to start with two collectors, so one that the environment names replaces ours.
set "TOONREEL_GC=-XX:+UseSerialGC"
set | findstr /r /i "^JAVA_TOOL_OPTIONS= ^JDK_JAVA_OPTIONS= ^_JAVA_OPTIONS= ^TOONREEL_OPTS=" | findstr /r "XX:+Use[A-Za-z0-9]*GC\>" >nul && set "TOONREEL_GC="
"%TOONREEL_JAVA%" -Xlog:disable %TOONREEL_GC% -Xms32m -Xmn16m %TOONREEL_OPTS% -jar "%~dp0..\lib\toonreel-cli.jar" %*
exit /b %ERRORLEVEL%
