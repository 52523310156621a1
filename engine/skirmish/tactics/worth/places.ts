// The worth of effects that move a character or change the board.
import type { EffectOf } from '../../content/vocabulary';
import { distance, neighboursOf } from '../../map/geometry';
import { isBarred } from '../../map/terrain';
import { statOf } from '../../rules/stats';
import { moveOf } from '../../rules/steps';
import { Outlook } from '../outlook';
import { Journey } from '../plans/journey';
import { Survey } from '../plans/survey';
import { TASTES } from '../tastes';
import { effectsWorth, type Occasion } from './effects';

export function moveWorth(outlook: Outlook, { squares, leaping }: EffectOf<'move'>, piece: number): number {
  const { state, lore, side } = outlook;
  if (outlook.favour(piece) < 0) return -TASTES.nuisance;
  // An ordinary move is cheaper, so it comes first.
  const mayWalk =
    state.active?.piece === piece && state.uses.length === 0 && !state.active.used.includes('move');
  if (outlook.isWithinMove || mayWalk) return 0;
  const move = moveOf(
    outlook,
    piece,
    squares ?? statOf(outlook, piece, 'move'),
    squares !== undefined,
    leaping,
  );
  const journey = new Journey(new Outlook(lore, state, side, true), piece);
  const stays = journey.worthOf(move.at);
  return Math.max(stays, ...journey.endsOf(outlook, move).map(({ worth }) => worth)) - stays;
}

/** A piece of terrain is for holding off an enemy who has yet to arrive. */
export function terrainWorth(outlook: Outlook, { piece }: EffectOf<'terrain'>, user: number): number {
  const gap = outlook.gapOf(user);
  const { stride, shoots } = outlook.lore.dossiers[user];
  if (outlook.favour(user) < 0 || outlook.state.sides[outlook.side].raised.length > 0) return 0;
  if (gap < 3 || gap > 1.5 * stride || !new Survey(outlook, user).hasArrived) return 0;
  const share = piece === 'impassable' ? 1.6 : piece === 'elevation' && shoots ? 1.2 : 1;
  return share * TASTES.nuisance;
}

/** The ground that its user gains by a way through. */
export function wreckWorth(outlook: Outlook, { user, cell }: Occasion): number {
  if (cell === undefined || outlook.favour(user) < 0 || !isBarred(outlook.ground.terrain[cell])) return 0;
  const survey = new Survey(outlook, user);
  const beyond = neighboursOf(outlook.table.board.grid, cell, true).map((each) => survey.dutyAt(each, 3));
  return Math.max(0, Math.max(...beyond) - survey.dutyAt(outlook.state.pieces[user].at));
}

/** An abyss strikes whoever begins an activation on it. */
export function swallowingWorth(
  outlook: Outlook,
  effect: EffectOf<'abyss'>,
  occasion: Occasion,
  cell: number,
): number {
  let worth = 0;
  for (const { index, at } of [...outlook.friends, ...outlook.enemies]) {
    const spaces = distance(outlook.table.board.grid, at, cell);
    if (spaces <= 1 && outlook.activationsLeft(index) > 0)
      worth +=
        (spaces === 0 ? 1 : 0.4) * effectsWorth(outlook, effect.effects, { ...occasion, target: index });
  }
  return worth;
}

export function abyssWorth(outlook: Outlook, effect: EffectOf<'abyss'>, occasion: Occasion): number {
  const { state, table, ground } = outlook;
  const own = state.abysses.find(({ owner }) => owner === occasion.user);
  const from = own?.cell ?? state.pieces[occasion.user].at;
  const cells = outlook.enemies
    .map(({ at }) => at)
    .filter((at) => distance(table.board.grid, from, at) <= effect.range && ground.sees(from, at));
  const best = Math.max(0, ...cells.map((cell) => swallowingWorth(outlook, effect, occasion, cell)));
  return best - (own ? swallowingWorth(outlook, effect, occasion, own.cell) : 0);
}
