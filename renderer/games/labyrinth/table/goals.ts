// How to score, in a line each, for players who have not read the rules.
import { NONE } from '../../../../engine/labyrinth/rooms/board';
import type { Table } from '../../../../engine/labyrinth/table';
import { DEED_EMBLEMS, TERRAIN_EMBLEMS, TRAIT_EMBLEMS } from '../looks';
import type { Note } from '../setup/notes';

function escapeText({ rules, grail }: Table): string {
  if (rules.runners) return 'A Runner scores by escaping over the starting line at the far end.';
  if (grail !== NONE) return 'Score by carrying the Grail to a starting line. The one opposite pays most.';
  return 'Score by escaping over another colour’s starting line.';
}

export function goalsOf(table: Table): Note[] {
  const killer = table.rules.runners ? 'A Blocker scores' : 'Or score';
  return [
    { emblem: TRAIT_EMBLEMS['escape-points'], text: escapeText(table) },
    { emblem: DEED_EMBLEMS.attack, text: `${killer} by killing: one lost fight wounds, and a second kills.` },
    { emblem: TERRAIN_EMBLEMS.gear, text: 'Stand on a gear to turn its room, or that room’s twin.' },
  ];
}
