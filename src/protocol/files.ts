/** Why a save cannot be opened, or added to. `fault` is one of Plancia's own, and the file may well be sound. */
export type FileProblem = 'damaged' | 'newer' | 'noPermission' | 'diskFull' | 'diskError' | 'inUse' | 'fault';

export type Unreadable = Readonly<{ file: string; reason: FileProblem }>;

/** What the host is told about a file in the data folder, on the host's page and in the terminal. */
export type FileNotice = Readonly<
  { file: string } & (
    | { kind: 'unreadable' | 'unsaved'; reason: FileProblem }
    | { kind: 'rewritten' }
    | { kind: 'olderCopy'; newest: string }
  )
>;
