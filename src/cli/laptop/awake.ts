import { type ChildProcess, spawn } from 'node:child_process';
import { win32 } from 'node:path';

const LOOK_MS = 1000;

type Command = readonly [program: string, ...words: string[]];

/** ES_CONTINUOUS, ES_SYSTEM_REQUIRED and ES_DISPLAY_REQUIRED: most new laptops go to sleep when their screen does. */
const WINDOWS_STATE = 0x8000_0003;
const POWERSHELL = [
  "$ErrorActionPreference = 'Stop'",
  `$call = '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint state);'`,
  '$power = Add-Type -MemberDefinition $call -Name Power -Namespace Plancia -PassThru',
  `if ($power::SetThreadExecutionState(${WINDOWS_STATE}) -eq 0) { exit 1 }`,
  '[void][Console]::In.ReadToEnd()',
].join('; ');

/** Each keeps the laptop awake until its standard input closes, as it does however Plancia ends. */
function commandsFor(platform: NodeJS.Platform): Command[] {
  if (platform === 'darwin') return [['caffeinate', '-di', 'cat']];
  if (platform === 'win32') {
    const program = win32.join(
      process.env.SYSTEMROOT ?? 'C:/Windows',
      'System32/WindowsPowerShell/v1.0/powershell.exe',
    );
    return [[program, '-NoProfile', '-NonInteractive', '-InputFormat', 'None', '-Command', POWERSHELL]];
  }
  // GNOME decides for itself when it is idle.
  return [
    ['systemd-inhibit', '--what=idle:sleep', '--who=Plancia', '--why=Plancia', 'cat'],
    ['gnome-session-inhibit', '--inhibit', 'idle:suspend', '--app-id', 'Plancia', '--reason', 'Plancia', 'cat'],
  ];
}

/** `onLost` is called if every command has ended before it was asked to. */
function hold(onLost: () => void): () => void {
  const holders = new Set<ChildProcess>();
  for (const [program, ...words] of commandsFor(process.platform)) {
    // Detached, so that Ctrl-C reaches Plancia alone. On Windows it has a hidden console of its own for that.
    const apart = { detached: process.platform !== 'win32', windowsHide: true };
    const holder = spawn(program, words, { stdio: ['pipe', 'ignore', 'ignore'], ...apart });
    const lose = (): void => {
      if (holders.delete(holder) && holders.size === 0) onLost();
    };
    holders.add(holder);
    holder.on('error', lose).on('exit', lose).unref();
  }
  return () => {
    for (const holder of holders) holder.stdin?.destroy();
    holders.clear();
  };
}

/** Keeps the laptop awake whenever `isNeeded`, until the function that it returns is called. */
export function stayAwake(isNeeded: () => boolean, onFailure: () => void): () => void {
  let release: (() => void) | null = null;
  const timer = setInterval(() => {
    if (isNeeded()) return void (release ??= hold(onFailure));
    release?.();
    release = null;
  }, LOOK_MS).unref();
  return () => {
    clearInterval(timer);
    release?.();
  };
}
