import { error, messageOf, type Problem, ProblemError } from '../../engine/core/problems';

const CAUSES: Record<string, string> = {
  EACCES: 'permission is denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'your share of the disk is full',
  EEXIST: 'a file is in the way of its folder',
  EIO: 'the disk reported a fault',
  EISDIR: 'a folder has that name',
  ELOOP: 'its links go round in a circle',
  EMFILE: 'too many files are open',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'it does not exist',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way of its folder',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

export function codeOf(thrown: unknown): string | undefined {
  return (thrown as NodeJS.ErrnoException | null)?.code;
}

/** Why something failed, in words that can follow a colon. */
export function causeOf(thrown: unknown): string {
  const cause = CAUSES[codeOf(thrown) ?? ''] ?? messageOf(thrown);
  return cause.replace(/\.$/, '');
}

/** Whatever stopped a file from being read, as problems of that file, so that it never stops the others. */
export function problemsFrom(thrown: unknown): Problem[] {
  if (thrown instanceof ProblemError) return thrown.problems;
  const code = codeOf(thrown) === 'ENOENT' ? 'not-found' : 'unreadable';
  return [error(code, '', `The file cannot be read: ${causeOf(thrown)}.`)];
}
