// The worth of effects that move a character, or open an abyss under one.
import type { EffectOf } from '../../content/vocabulary';
import { distance } from '../../map/geometry';
import { statOf } from '../../rules/stats';
import { moveOf } from '../../rules/steps';
import { Outlook } from '../outlook';
import { Journey } from '../plans/journey';
import { effectsWorth, type Occasion } from './effects';

export function moveWorth(outlook: Outlook, { squares, leaping }: EffectOf<'move'>, piece: number): number {
  const { state, lore, side } = outlook;
  if (outlook.favour(piece) < 0) return -outlook.tastes.nuisance;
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
