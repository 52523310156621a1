// The worth of effects that change the board, by what they do to everybody's roads.
import { isWreckable, squaresToRaise, withRaised } from '../../abilities/landscaping';
import type { EffectOf } from '../../content/vocabulary';
import { neighboursOf } from '../../map/geometry';
import { isBarred, isDoor } from '../../map/terrain';
import { concealed } from '../../secrets';
import type { State } from '../../state';
import { Outlook } from '../outlook';
import { Survey } from '../plans/survey';
import type { Occasion } from './effects';
import { rolesOf } from './stakes';

/** Two for the rubble, and one to step out of it. */
const THROUGH_A_WALL = 3;

/** The movement that a piece still has in this activation. */
function movementLeft({ state, lore }: Outlook, piece: number): number {
  const mayMove = state.active?.piece === piece && !state.active.used.includes('move');
  return mayMove ? lore.dossiers[piece].stride : 0;
}

/** What a piece gains towards its posts, were the board changed so. */
function gainOf({ lore, table }: Outlook, state: State, piece: number, changes: State['changes']): number {
  const { side } = table.members[piece];
  const before = new Outlook(lore, concealed(state, side), side, true);
  const survey = new Survey(before, piece, undefined, true);
  const then = new Survey(before.supposing({ changes }), piece, survey.duties, true);
  const [{ at }, ahead] = [state.pieces[piece], movementLeft(before, piece)];
  return then.dutyAt(at, -ahead) - survey.dutyAt(at, -ahead);
}

/** A piece of terrain is worth the time that it costs the enemy, less what it costs friends. */
export function raisingWorth(
  outlook: Outlook,
  effect: EffectOf<'terrain'>,
  cells: readonly number[],
): number {
  const changes = withRaised(outlook, outlook.side, effect, cells);
  let worth = 0;
  for (const { index } of [...outlook.friends, ...outlook.enemies])
    for (const { state, chance } of rolesOf(outlook, index))
      worth += outlook.favour(index) * chance * gainOf(outlook, state, index, changes);
  return worth;
}

/** In the open, a single square holds nobody up. */
function isNarrow({ ground: { board, terrain } }: Outlook, cell: number): boolean {
  const sides = neighboursOf(board.grid, cell, true).map((each) => terrain[each]);
  return sides.some(isDoor) || sides.filter(isBarred).length >= 2;
}

export function terrainWorth(outlook: Outlook, effect: EffectOf<'terrain'>, user: number): number {
  if (outlook.favour(user) < 0 || outlook.isWithinMove) return 0;
  const cells = squaresToRaise(outlook, user, effect, []).filter((cell) => isNarrow(outlook, cell));
  return Math.max(0, ...cells.map((cell) => raisingWorth(outlook, effect, [cell])));
}

const surveys = new WeakMap<Outlook, Survey>();

/** The ground that its user gains by a way through, from where it stands or is thought to. */
export function wreckWorth(outlook: Outlook, { user, cell, from }: Occasion): number {
  const { ground, state } = outlook;
  const { at } = state.pieces[user];
  if (cell === undefined || outlook.favour(user) < 0 || !isBarred(ground.terrain[cell])) return 0;
  const sides = neighboursOf(ground.board.grid, cell, true);
  if (!sides.includes(from ?? at) || !isWreckable(outlook, cell)) return 0;
  if (surveys.get(outlook)?.piece !== user) surveys.set(outlook, new Survey(outlook, user, undefined, true));
  const [survey, ahead] = [surveys.get(outlook)!, (from ?? at) === at ? movementLeft(outlook, user) : 0];
  const beyond = sides.map((each) => survey.dutyAt(each, THROUGH_A_WALL - ahead));
  return Math.max(0, Math.max(...beyond) - survey.dutyAt(from ?? at, -ahead));
}
