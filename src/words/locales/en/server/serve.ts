export const serve = {
  ready: 'Plancia is running. The host’s page (keep this link to yourself):',
  newLink: 'The host’s link is now {{link}}',
  phones: 'Phones on this network join at {{url}}',
  saves: 'Games are saved in {{folder}}',
  stop: 'Press Ctrl-C to stop.',
  keepOpen: 'Keep this window open while you play. You can minimise it.',
  closeToStop: 'To stop Plancia, close this window. Every game is already saved.',
  alreadyRunning: 'Plancia is already running, in another window. The host’s page:',
  otherVersion: 'Plancia {{running}} is still running. Close its window, then start this one ({{version}}) again.',
  portMoved: 'Another program has port {{port}}, so Plancia has a new address. Phones must scan their codes again.',
  maySleep: 'Plancia cannot keep this laptop awake. Turn sleep off in its power settings for the evening.',
  noBrowser: 'No browser could be opened: open the link above yourself.',
  portBusy: 'Port {{port}} is in use by another program. Close it, or choose another port with --port.',
  portForbidden: 'This user may not open port {{port}}. Choose one above 1023 with --port.',
  badHost: 'This computer has no address {{host}}. Leave out --host to serve on all its addresses.',
  badPort: 'The port must be a whole number from 0 to 65535.',
  folderUnwritable: 'The data folder {{folder}} cannot be written ({{cause}}). Choose another with --data.',
  folderInUse:
    'Plancia is already running on the data folder {{folder}}. Use that one, stop it, or choose another folder with --data.',
  database: {
    failed: 'Plancia cannot start, because the part that saves games does not load. Your saved games are untouched.',
    windowsOnArm:
      'That part has no version for Windows on ARM. Use Plancia’s download for Windows, which Windows 11 runs on ARM too, or install the x64 version of Node.js, delete node_modules and start again.',
    unsupported: 'That part has no version for this system. Plancia needs a 64-bit Windows, macOS or Linux.',
    missing:
      'It is missing for this system: this copy was made for another kind of computer, or an antivirus removed a file. Extract the download for this computer afresh. In a clone, delete node_modules and start again.',
    visualCpp:
      'Windows lacks VCRUNTIME140.dll. Install “Microsoft Visual C++ Redistributable” (x64), which is free on Microsoft’s site, then start Plancia again.',
    oldLinux: 'This Linux is too old for it. Update the system, or use another laptop.',
    macBlocked:
      'macOS has blocked it. Open System Settings, Privacy & Security, press “Allow Anyway” beside “index.node”, then start Plancia again.',
    blocked:
      'Its file is damaged, or an antivirus has blocked it. Extract the download afresh, and allow “index.node” in the antivirus. In a clone, delete node_modules and start again.',
    detail: 'For whoever helps you ({{system}}): {{detail}}',
  },
  help: {
    plancia: 'Runs a live starship game for rival crews and a Master.',
    serve: 'serve the game and open the host’s page',
    launch: 'what a double-click runs: serve, or open the Plancia that is already running',
    port: 'the port; 0 takes any free one (default: the last one used, at first {{port}})',
    host: 'the address to listen on',
    data: 'the folder of saved games',
    noOpen: 'do not open a browser',
    json: 'print the result as one line of JSON',
    check: 'check a scenario file',
  },
} as const;
