// Why a square is a good one.
import { listOf } from '../../../core/words';

import { NONE } from '../../state';
import { abilityName, pieceName } from '../../text/names';
import type { Outlook } from '../outlook';
import type { Planner } from '../plans/activation';
import type { Deed } from '../plans/deeds';
import type { Errand } from '../plans/posts';
import { Purse } from '../plans/purse';
import { Survey } from '../plans/survey';

/** For one who is on the way, and for one who has arrived. */
const ERRAND_WORDS: Record<Errand, readonly [nearing: string, holding: string]> = {
  storm: ['It is on the way into the Stronghold.', 'One attacker inside the Stronghold scores it.'],
  besiege: [
    'It is on the way to the Stronghold.',
    'An attacker beside the Stronghold denies it to the defender.',
  ],
  garrison: [
    'It is on the way back to the Stronghold.',
    'From inside the Stronghold, all its doors are near.',
  ],
  'bar-door': ['A way into the Stronghold needs a guard.', 'It blocks a way into the Stronghold.'],
  escape: ['It takes the runner nearer to an exit.', 'The runner escapes there, which scores Breakthrough.'],
  escort: ['It is towards the exits, which hides who the runner is.', 'It keeps the way to an exit clear.'],
  'bar-exit': ['An exit needs a guard.', 'It blocks an exit.'],
  search: ['It is on the way to a face-down token.', 'A face-down token lies there.'],
  treasure: ['It is on the way to the treasure.', 'Whoever stands on the treasure at the end scores it.'],
  mine: ['It is on the way to an ore node.', 'It is beside an ore node.'],
  room: ['It is on the way to a room that your side needs.', 'Being in that room counts for Control Freak.'],
};

/** A difference that is worth a sentence. */
const NOTABLE = 0.5;

export function deedPhrase(outlook: Outlook, { action }: Pick<Deed, 'action'>): string {
  const { table } = outlook;
  if (action.type === 'use') return `use ${abilityName(table, action.ability)}`;
  if (action.type !== 'attack') return 'mine';
  const { ranged, name } = table.members[action.piece].arms[action.weapon].weapon;
  return `${ranged ? 'shoot' : 'attack'} with the ${name}`;
}

/** What the active character would do from a cell, once it has spent some Endurance to get there. */
export function deedsFrom(outlook: Outlook, piece: number, cell: number, spent: number): string | null {
  if (outlook.state.active?.piece !== piece) return null;
  const purse = new Purse(outlook, piece);
  const { taken } = purse.bestOf(purse.worthsFrom(cell), spent);
  const deeds = purse.deeds.filter((_, nth) => taken & (1 << nth));
  return deeds.length > 0 ? listOf([...new Set(deeds.map((deed) => deedPhrase(outlook, deed)))]) : null;
}

export function errandAt(survey: Survey, cell: number): string | null {
  const post = survey.chiefDutyAt(cell)?.post;
  return post ? ERRAND_WORDS[post.errand][Number(post.cells.includes(cell))] : null;
}

/** A door serves the character's errand only if it shortens the way there. */
export function reasonToOpen(planner: Planner, door: number): string {
  const { survey, outlook, piece } = planner;
  const { at } = outlook.state.pieces[piece];
  if (at === NONE) return 'It is the way onto the board.';
  const opened = planner.afterDoor('open', door).survey;
  const errand = opened.dutyAt(at) > survey.dutyAt(at) && errandAt(opened, at);
  return errand || 'It opens the way to the fight.';
}

/** The two chief reasons for a character to go to a cell from where it stands. */
export function reasonToGo(outlook: Outlook, piece: number, cell: number, spent = 0): string {
  const { at } = outlook.state.pieces[piece];
  const survey = new Survey(outlook, piece);
  const rise = (measure: (each: number) => number): number => measure(cell) - (at === NONE ? 0 : measure(at));
  const deeds = deedsFrom(outlook, piece, cell, spent);
  const reasons = [
    deeds && `From there ${pieceName(outlook.table, piece)} can ${deeds}.`,
    rise((each) => survey.dutyAt(each)) > NOTABLE && errandAt(survey, cell),
    rise((each) => survey.dangerAt(each)) < -NOTABLE && 'The enemy can do less harm there.',
    !deeds && rise((each) => survey.lureAt(each)) > NOTABLE && 'It is nearer to the fight.',
  ].filter((reason) => typeof reason === 'string');
  return reasons.slice(0, 2).join(' ') || 'Of the squares in reach, it leaves the enemy the poorest answer.';
}
