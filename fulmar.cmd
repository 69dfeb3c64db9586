@echo off
rem Plays Fulmar, or runs one of its commands, from a checkout. See docs\building.md.
powershell.exe -NoLogo -NoProfile -ExecutionPolicy Bypass -File "%~dp0game\launcher\fulmar.ps1" %*
exit /b %ERRORLEVEL%
