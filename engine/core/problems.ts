export interface Problem {
  /** Errors block play. Warnings block nothing. */
  severity: 'error' | 'warning';
  /** Stable, for programs. */
  code: string;
  /** A JSON pointer. Empty for the file as a whole. */
  path: string;
  /** A sentence that an author understands. */
  message: string;
  /** On a map, the cell that it is about, such as c4. */
  cell?: string;
}

/** Input after checking: there is a value unless one of the problems is an error. */
export interface Checked<Value> {
  value?: Value;
  problems: Problem[];
}

export function error(code: string, path: string, message: string): Problem {
  return { severity: 'error', code, path, message };
}

export function warning(code: string, path: string, message: string): Problem {
  return { severity: 'warning', code, path, message };
}

export function errorsIn(problems: readonly Problem[]): Problem[] {
  return problems.filter((problem) => problem.severity === 'error');
}

export function checked<Value>(value: Value, problems: Problem[]): Checked<Value> {
  return errorsIn(problems).length > 0 ? { problems } : { value, problems };
}

/** Extends a JSON pointer. */
export function pointer(base: string, ...keys: (string | number)[]): string {
  return base + keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** The steps of a JSON pointer. */
export function keysOf(path: string): string[] {
  return path
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Input that cannot be used, as opposed to a fault of the program. */
export class ProblemError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join(' '));
  }
}

/** Gives up on some input, for a fault at one place in it. */
export function refuseAt(code: string, path: string, message: string): never {
  throw new ProblemError([error(code, path, message)]);
}

/** Gives up on a file as a whole. */
export function refuseFile(code: string, message: string): never {
  return refuseAt(code, '', message);
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** For a caller that cannot go on without the value. Throws the errors if there is none. */
export function requireValue<Value>({ value, problems }: Checked<Value>): Value {
  if (value === undefined) throw new ProblemError(errorsIn(problems));
  return value;
}
