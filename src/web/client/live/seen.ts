const linesSeen = new Map<string, number>();

/** Notes how many lines of a token's own log this page has received. */
export function noteSeen(token: string, lines: number): void {
  linesSeen.set(token, lines);
}

/** Sent with each command, so that the server can refuse one that the game has overtaken. */
export function seenBy(token: string): number | undefined {
  return linesSeen.get(token);
}
