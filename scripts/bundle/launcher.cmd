@echo off
rem Only ASCII here, which every code page reads alike, and no blocks, which a bracket in the path would end.
setlocal DisableDelayedExpansion
title Plancia
if not exist "%~dp0app\node.exe" goto notExtracted
if not exist "%~dp0app\dist\cli\main.js" goto notExtracted
"%~dp0app\node.exe" --version >nul
if not "%errorlevel%"=="0" goto wrongSystem

echo Plancia is starting... / Plancia si sta avviando...
"%~dp0app\node.exe" "%~dp0app\dist\cli\main.js" launch %*
if "%errorlevel%"=="0" exit /b 0
echo.
echo Plancia has stopped. The reason is above. If a file is missing, extract the zip again.
echo Plancia ha smesso di funzionare. Il motivo lo trovi qui sopra. Se manca un file, estrai di nuovo lo zip.
goto wait

:notExtracted
echo Extract the zip first: right-click it, choose "Extract All", and start Plancia in the new folder.
echo Plancia needs the folder "app" beside it. For the desktop, make a shortcut.
echo.
echo Prima estrai lo zip: fai clic destro, scegli "Estrai tutto" e avvia Plancia nella nuova cartella.
echo A Plancia serve la cartella "app" accanto. Per il desktop, crea un collegamento.
goto wait

:wrongSystem
echo Windows will not run app\node.exe. Plancia needs a 64-bit Windows 10 or 11, and on ARM, Windows 11.
echo If you have one, an antivirus or this laptop's administrator has blocked it.
echo.
echo Windows non esegue app\node.exe. A Plancia serve Windows 10 o 11 a 64 bit e, su ARM, Windows 11.
echo Se lo hai, lo ha bloccato un antivirus o chi amministra questo portatile.

:wait
echo.
pause
exit /b 1
