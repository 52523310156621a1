// Abyss and Meteor: effects that lie on a square until their time comes.
import { type ActionOf, at } from '../actions';
import type { EffectOf } from '../content/vocabulary';
import { cellsWithin, distance } from '../map/geometry';
import { isBarred, type Terrain } from '../map/terrain';
import { entering, relocate } from '../rules/moving';
import { changeSide, idOf, isStanding, nameOf, nameOrNull, pieceAt, sideOf } from '../rules/pieces';
import { groundOf, offer, type Play, type Procedure, schedule } from '../rules/play';
import { abyssAt, reshape } from '../rules/terrain';
import { type Marker, NONE } from '../state';
import { closing, MOST_USES, openUse } from './context';
import type { EffectRules } from './effect-rule';
import { forgetRaised } from './landscaping';

const METEOR_PHASE = 2;
const REPLACEABLE: readonly Terrain[] = ['floor', 'obstacle', 'cover', 'impassable', 'hazard', 'rubble'];

const abyssOf = ({ state }: Play, user: number): Marker | undefined =>
  state.abysses.find(({ owner }) => owner === user);

/** The squares that something reaches in so many steps, round walls and through anybody. */
function driftOf(play: Play, start: number, steps: number): number[] {
  const ground = groundOf(play);
  const away = new Map([[start, 0]]);
  for (const [from, taken] of away)
    for (const to of taken < steps ? play.table.board.neighbours[from] : [])
      if (!away.has(to) && !isBarred(ground.terrain[to]) && !ground.cutsCorner(from, to))
        away.set(to, taken + 1);
  return [...away.keys()].sort((a, b) => a - b);
}

function squaresForAbyss(play: Play, user: number, { range }: EffectOf<'abyss'>): number[] {
  const [own, ground, from] = [abyssOf(play, user), groundOf(play), play.state.pieces[user].at];
  if (from === NONE) return [];
  const cells = own
    ? driftOf(play, own.cell, range)
    : cellsWithin(play.table.board.grid, from, range).filter((cell) => ground.sees(from, cell));
  return cells.filter((cell) => REPLACEABLE.includes(ground.terrain[cell]) && !abyssAt(play.state, cell));
}

function markerOf(
  play: Play,
  use: number,
  effect: EffectOf<'abyss' | 'meteor'>,
  cell: number,
  before?: Marker | null,
): Marker {
  const { user, ability } = play.state.uses[use];
  play.events?.push({
    type: 'marker',
    kind: effect.type,
    piece: idOf(play, user),
    at: nameOf(play, cell),
    from: nameOrNull(play, before?.cell ?? NONE),
  });
  return { cell, owner: user, ability, script: play.table.scripts.nameOf(effect.effects) };
}

export const abyss = offer<'abyss', ActionOf<'at'>>(
  (play, { use }) => sideOf(play, play.state.uses[use].user),
  {
    options: (play, { effect, use }) =>
      squaresForAbyss(
        play,
        play.state.uses[use].user,
        play.table.scripts.effect(effect) as EffectOf<'abyss'>,
      ).map(at),
    answer(play, { effect, use }, { cell }) {
      const { state, table } = play;
      const own = abyssOf(play, state.uses[use].user);
      if (groundOf(play).terrain[cell] !== 'floor') {
        reshape(play, cell, 'floor', 'abyss');
        forgetRaised(play, [cell]);
      }
      state.abysses = [
        ...state.abysses.filter((each) => each !== own),
        markerOf(play, use, table.scripts.effect(effect) as EffectOf<'abyss'>, cell, own),
      ];
    },
  },
);

function setOff(play: Play, { cell, owner, ability, script }: Marker, target: number): void {
  const { state, table } = play;
  if (state.uses.length >= MOST_USES || !table.scripts.list(script)?.length) return;
  play.events?.push({
    type: 'used',
    piece: idOf(play, owner),
    ability: ability || null,
    as: 'trigger',
    weapon: null,
    target: target === NONE ? null : idOf(play, target),
    squares: [nameOf(play, cell)],
  });
  const close = closing(state);
  const use = openUse(state, { user: owner, ability, target, cells: [cell] });
  schedule(play, { kind: 'effects', script, at: 0, scope: { use, target, strike: NONE } }, close);
}

export const swallow: Procedure<'swallow'> = {
  proceed(play, { piece }) {
    const marker = isStanding(play.state.pieces[piece]) && abyssAt(play.state, play.state.pieces[piece].at);
    if (marker) setOff(play, marker, piece);
  },
};

/** At the start of an activation: the abyss underfoot strikes, or an empty one beside pulls it in. */
export function pullingIn(play: Play, piece: number): void {
  const { state, table } = play;
  const from = state.pieces[piece].at;
  if (!isStanding(state.pieces[piece])) return;
  if (abyssAt(state, from)) return schedule(play, { kind: 'swallow', piece });
  const pulls = ({ cell }: Marker): boolean =>
    distance(table.board.grid, from, cell) === 1 &&
    !pieceAt(state, cell) &&
    !groundOf(play).cutsCorner(from, cell);
  const marker = state.abysses.find(pulls);
  if (!marker) return;
  relocate(play, piece, marker.cell, 'pull');
  schedule(play, ...entering(play, piece, from, 0));
}

export const meteor: Procedure<'meteor'> = {
  proceed(play, { side }) {
    const { state } = play;
    const marker = state.sides[side].meteor;
    if (!marker || marker.phase > state.phase || marker.turn > state.turn) return;
    changeSide(state, side, { meteor: null });
    play.events?.push({
      type: 'marker',
      kind: 'meteor',
      piece: idOf(play, marker.owner),
      at: null,
      from: nameOf(play, marker.cell),
    });
    setOff(play, marker, NONE);
  },
};

export const markerEffects: EffectRules<'abyss' | 'meteor'> = {
  abyss: {
    isImpersonal: true,
    matters: (play, effect, { user }) => squaresForAbyss(play, user, effect).length > 0,
    apply: (play, effect, _, { use }) =>
      schedule(play, { kind: 'abyss', effect: play.table.scripts.nameOf(effect), use }),
  },
  meteor: {
    isImpersonal: true,
    apply(play, effect, { user }, { use }) {
      const { state } = play;
      const [side, [cell]] = [sideOf(play, user), state.uses[use].cells];
      if (cell === undefined) return;
      changeSide(state, side, {
        meteor: {
          ...markerOf(play, use, effect, cell, state.sides[side].meteor),
          turn: state.turn + 1,
          phase: METEOR_PHASE,
        },
      });
    },
  },
};
