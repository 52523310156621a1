// The effects for which a tile is chosen.
import type { ActionOf } from '../actions';
import type { EffectOf, FrameOf, TileEffect } from '../frames';
import { UNREACHABLE } from '../map/distances';
import { moveUnit } from '../rules/moving';
import { type Play, type Question, schedule } from '../rules/play';
import { hasRoomForToken, setToken, tilesWith, tokensLeft } from '../rules/tokens';
import { alliesOf, foesOf, onMap, seatOf, unitAt, unitInPlay } from '../rules/units';
import type { Unit } from '../state';
import type { EffectRule } from './effect-rule';

function teleportSites(play: Play, owner: Unit, { to }: EffectOf<'teleport'>): readonly number[] {
  const { table, state } = play;
  if (to === 'any') return table.board.tiles;
  if (to !== 'ally' && to !== 'foe') return tilesWith(state, to);
  const beside = to === 'ally' ? alliesOf(state, owner).filter(onMap) : foesOf(state, owner);
  const tiles: number[] = [];
  for (const unit of beside) {
    for (const tile of table.board.neighbours[unit.at]) if (!tiles.includes(tile)) tiles.push(tile);
  }
  return tiles;
}

function rangeOf(effect: TileEffect): number | undefined {
  return effect.type === 'teleport' ? effect.range : (effect.range ?? 0);
}

/** In no order, since mostly it only matters whether there is one. */
function sites(play: Play, owner: Unit, effect: TileEffect): number[] {
  const { table, state } = play;
  const range = rangeOf(effect);
  if (range !== undefined && !onMap(owner)) return [];
  const distances = range === undefined ? undefined : table.distances.from(owner.at);
  const inReach = (tiles: readonly number[]): number[] =>
    tiles.filter((tile) => !distances || distances[tile] <= range!);
  switch (effect.type) {
    case 'teleport':
      return inReach(teleportSites(play, owner, effect)).filter((tile) => !unitAt(state, tile));
    case 'place-token':
      if (tokensLeft(play, effect.token) === 0) return [];
      return inReach(range === 0 ? [owner.at] : table.board.tiles).filter((tile) =>
        hasRoomForToken(play, tile),
      );
    case 'remove-token':
      return inReach(effect.token ? tilesWith(state, effect.token) : state.tokens.map(({ at }) => at));
  }
}

function useSite(play: Play, owner: Unit, effect: TileEffect, tile: number): void {
  if (effect.type === 'teleport') moveUnit(play, owner, [tile], 'teleport');
  else setToken(play, tile, effect.type === 'place-token' ? effect.token : null);
}

export const tileEffect: EffectRule<TileEffect> = {
  possible: (play, owner, effect) => sites(play, owner, effect).length > 0,
  apply(play, owner, effect, source) {
    if (rangeOf(effect) === 0) useSite(play, owner, effect, owner.at);
    else schedule(play, { kind: 'place', source, effect });
  },
};

/** In reading order. */
function choosable(play: Play, { source, effect }: FrameOf<'place'>): number[] {
  const owner = unitInPlay(play, source.unit);
  return owner ? sites(play, owner, effect).sort((a, b) => a - b) : [];
}

export const place: Question<'place', ActionOf<'tile'>> = {
  asks: (play, frame) =>
    choosable(play, frame).length > 0 ? seatOf(play, unitInPlay(play, frame.source.unit)!) : null,
  options: (play, frame) => choosable(play, frame).map((tile) => ({ type: 'tile', tile })),
  answer: (play, { source, effect }, { tile }) => useSite(play, unitInPlay(play, source.unit)!, effect, tile),
  /** An enemy that moves by itself takes the tile nearest a champion, then the one nearest a target. */
  proceed(play, frame) {
    const tiles = choosable(play, frame);
    if (tiles.length === 0) return;
    const { distances } = play.table;
    const fields = play.state.champions.filter(onMap).map(({ at }) => distances.from(at));
    const away = (tile: number): number => Math.min(UNREACHABLE, ...fields.map((field) => field[tile]));
    const [tile] = tiles.sort((a, b) => away(a) - away(b) || distances.toTarget[a] - distances.toTarget[b]);
    useSite(play, unitInPlay(play, frame.source.unit)!, frame.effect, tile);
  },
};
