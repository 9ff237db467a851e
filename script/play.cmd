@echo off
rem Sets up whatever is missing, then runs `nightcall ARGS`, which fetches the models that it needs.
setlocal
set "root=%~dp0.."
set "python=%root%\.venv\Scripts\python.exe"
fc /b "%root%\requirements.lock" "%root%\.venv\installed.lock" >nul 2>&1 && goto play

set "base="
for %%p in ("py -3.14" "py -3.13" "py -3.12" "py -3.11" "python") do (
  if not defined base %%~p "%root%\script\supported.py" >nul 2>&1 && set "base=%%~p"
)
if not defined base (
  py "%root%\script\supported.py" 2>&1 | findstr /b nightcall: >&2
  echo nightcall: Install Python with: winget install Python.Python.3.13 --architecture x64 >&2
  exit /b 1
)
echo nightcall: Installing Python packages, which takes a minute or two >&2
%base% -m venv --clear "%root%\.venv" || exit /b 1
pushd "%root%"
set "pip=-m pip install -q --disable-pip-version-check -c requirements.lock"
"%python%" %pip% uv && "%python%" -m uv pip install -q -c requirements.lock -e ".[piper]"
if errorlevel 1 "%python%" %pip% -e ".[piper]"
if errorlevel 1 (popd & exit /b 1)
copy /y requirements.lock .venv\installed.lock >nul
popd

:play
"%python%" -P -m nightcall_voice %*
