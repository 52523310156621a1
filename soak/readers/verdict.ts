// What a reader owes any input: a result that can be used, or a message that says where the fault is.
import { ok } from 'node:assert';
import { type Checked, errorsIn, type Problem } from '../../engine/core/problems';
import type { Random } from '../../engine/core/random';
import type { Session } from '../../engine/core/session';
import { isOver, playOn } from '../../engine/core/testing/sittings';

/** How a message shows that it was built from something missing, or from a fault of the program. */
const GARBLED = /\bundefined\b|\bNaN\b|\[object |is not (a function|iterable)|Cannot read|call stack|\n +at /;
/** A line, a row, or a thing by its name. */
const PLACE = /\b(line|row|column|layer|object|tileset|sheet|tile) (\d|[A-Z]+\b|“)|“[^”]+”/i;
/** These are about a file as a whole. */
const WHOLE_FILE = ['limit', 'encoding', 'bad-pack', 'not-tiled', 'tiled-empty', 'no-header', 'unsupported'];

export function requireClear(message: string): void {
  ok(message !== '' && !GARBLED.test(message), `The message is garbled: ${message}`);
}

function isLocated({ code, path, message }: Problem): boolean {
  return (
    path !== '' ||
    PLACE.test(message) ||
    WHOLE_FILE.includes(code) ||
    /^The (file (is empty|is damaged|must)|map has (no|\S+ as its) \w+)/.test(message)
  );
}

export function verdictOn({ value, problems }: Checked<unknown>): 'read' | 'refused' {
  for (const { code, message } of problems) {
    requireClear(message);
    // The file is there to be read, so this is an exception that was caught.
    ok(code !== 'unreadable', `The reader gave up: ${message}`);
  }
  const errors = errorsIn(problems);
  ok((value === undefined) === errors.length > 0, 'There must be either a result or an error.');
  for (const error of errors) ok(isLocated(error), `No place is named (${error.code}): ${error.message}`);
  return value === undefined ? 'refused' : 'read';
}

const DECISIONS = 40;

/** What was read must also be fit for play. */
export function playAWhile(session: Session, random: Random): void {
  const { game } = session;
  for (let left = DECISIONS; left > 0 && !isOver(session); left--) {
    ok(game.options(session.state).length > 0, 'An unfinished game has no option.');
    requireClear(game.prompt(session.state));
    playOn(session, random);
  }
  game.depict(game.view(session.state, null));
}
