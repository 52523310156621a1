export const EXIT = { done: 0, badInput: 1, wrongUsage: 2, machineFailed: 3 } as const;

/** Ends a command with a status, and lines for standard error. */
export class Failure extends Error {
  constructor(
    readonly status: (typeof EXIT)[keyof typeof EXIT],
    readonly lines: readonly string[],
  ) {
    super(lines[0]);
  }
}

export function wrongUsage(message: string): never {
  throw new Failure(EXIT.wrongUsage, [`error: ${message}`]);
}
