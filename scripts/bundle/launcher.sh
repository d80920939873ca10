#!/bin/sh
# Starts Plancia, on macOS and on Linux.
self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
app=$(dirname -- "$self")/app

# Holds the window open until the message has been read.
give_up() {
  printf '\n%s\n\n%s\n\n' "$1" "$2" >&2
  if [ -t 0 ]; then
    printf 'Press Enter to close. / Premi Invio per chiudere. ' >&2
    read -r _
  fi
  exit 1
}

# Linux's file managers run it with no window, and the window is how Plancia is read and stopped.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ "$(uname)" = Linux ]; then
  for terminal in xdg-terminal-exec 'gnome-terminal --' 'ptyxis --' 'kgx --' 'konsole -e' 'xfce4-terminal -x' \
    'mate-terminal -x' 'x-terminal-emulator -e' 'alacritty -e' kitty foot 'xterm -e'; do
    # Some split their command at spaces, so it is run from its own folder.
    if command -v "${terminal% *}" >/dev/null; then
      cd -- "$(dirname -- "$self")" && exec $terminal "./$(basename -- "$self")" "$@"
    fi
  done
fi

if [ ! -f "$app/node" ] || [ ! -f "$app/dist/cli/main.js" ]; then
  give_up 'Extract the whole zip first, and start Plancia in the new folder. It needs the folder “app” beside it.' \
    'Prima estrai tutto lo zip, e avvia Plancia nella nuova cartella. Gli serve la cartella “app” accanto.'
fi

# macOS marks every file of a download. Its user has just allowed this one, and would be asked again for the database.
if [ "$(uname)" = Darwin ]; then xattr -dr com.apple.quarantine "$app" 2>/dev/null; fi
# Some archive programs drop the executable bits.
[ -x "$app/node" ] || chmod +x "$app/node" "$app/node_modules/open/xdg-open"

"$app/node" --version >/dev/null ||
  give_up 'This Plancia does not run here. Move it from a memory stick to the laptop, check that it is the download for this kind of computer (Apple or Intel, x64 or arm64), or update the system.' \
    'Questo Plancia qui non funziona. Spostalo dalla chiavetta al portatile, controlla che sia il pacchetto per questo tipo di computer (Apple o Intel, x64 o arm64), o aggiorna il sistema.'

[ ! -t 1 ] || printf '\033]0;Plancia\007Plancia is starting… / Plancia si sta avviando…\n'
# After Ctrl-C the window lasts until Plancia has stopped.
trap : INT
"$app/node" "$app/dist/cli/main.js" launch "$@" ||
  give_up 'Plancia has stopped. The reason is above. If a file is missing, extract the zip again.' \
    'Plancia si è fermato. Il motivo è qui sopra. Se manca un file, estrai di nuovo lo zip.'
