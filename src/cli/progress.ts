const BAR = 30;

export function bar(share: number): string {
  return '█'.repeat(Math.round(share * BAR)).padEnd(BAR, '░');
}

/** On standard error, and only for a terminal, so that the result can be piped. */
export function showProgress(done: number, of: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  if (done < of) process.stderr.write(`${bar(done / of)} ${done}/${of}`);
  else process.stderr.clearLine(0);
}
