// What a reader owes any input: a result that can be used, or a message that says where the fault is.
import { ok } from 'node:assert';
import { type Checked, errorsIn, type Problem } from '../../engine/core/problems';
import type { Random } from '../../engine/core/random';
import type { Session } from '../../engine/core/session';
import { isOver, playOn } from '../../engine/core/testing/sittings';

/** How a message shows that it was built from something missing, or from a fault of the program. */
const GARBLED = /\bundefined\b|\bNaN\b|\[object |is not (a function|iterable)|Cannot read|call stack|\n +at /;
/** A line or a row by its number, or a part of the file by its name. A quoted value alone is no place. */
const PLACE = /\b(line|row|tileset) \d|\b(layer|tileset|template|field|sheet|part|entry) “[^”]/i;
/** All that can be wrong with a file and yet with no place in it: what it is, how large, or what it lacks. */
const WHOLE_FILE = [
  /^The file is (empty|neither XML nor JSON|not a Tiled map|a Tiled \w+, and not a map)/,
  /^(The file must (hold|be)|An episode is) a group of fields/,
  /^The pack (is not a zip file|has no episode\.json)/,
  /^(Nothing on the map becomes a tile|No row of headings has)/,
  /^The map is of \w+, and this game is played on/,
];

export function requireClear(message: string): void {
  ok(message !== '' && !GARBLED.test(message), `The message is garbled: ${message}`);
}

function isLocated({ code, path, message }: Problem): boolean {
  return path !== '' || code === 'limit' || [PLACE, ...WHOLE_FILE].some((form) => form.test(message));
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
