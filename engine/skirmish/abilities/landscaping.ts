// Upheaval and Wreck: effects that edit the map.
import { type ActionOf, at } from '../actions';
import type { EffectOf } from '../content/vocabulary';
import { groupOf, neighboursOf } from '../map/geometry';
import { isDoor, type Terrain, TOP_LEVEL } from '../map/terrain';
import { changeSide, idOf, nameOf, pieceAt, sideOf } from '../rules/pieces';
import { groundOf, offer, type Play, type Question, schedule } from '../rules/play';
import { abyssAt, destroyDoor, gateAt, reshape, setTerrain } from '../rules/terrain';
import { NONE, type State } from '../state';
import type { EffectRules } from './effect-rule';

const LARGEST_WRECK = 2;

export function squaresToRaise(
  play: Play,
  user: number,
  { piece, squares = 1 }: EffectOf<'terrain'>,
  marked: readonly number[],
): number[] {
  const {
    state,
    table: { board },
  } = play;
  const { terrain, levels } = groundOf(play);
  const isBare = (cell: number): boolean =>
    terrain[cell] === 'floor' &&
    !abyssAt(state, cell) &&
    !(state.finds.length > 0 && board.treasures.includes(cell)) &&
    !(piece === 'impassable' && pieceAt(state, cell)) &&
    !(piece === 'elevation' && levels[cell] >= TOP_LEVEL);
  const besides = (cell: number): number[] => neighboursOf(board.grid, cell, true).filter(isBare);
  if (marked.length > 0) return besides(marked[0]);
  return (board.neighbours[state.pieces[user].at] ?? []).filter(
    (cell) => isBare(cell) && (squares === 1 || besides(cell).length > 0),
  );
}

/** A square with such a piece of terrain on it. */
function raisedOn(play: Play, { piece }: EffectOf<'terrain'>, cell: number): [Terrain, level: number] {
  const level = groundOf(play).levels[cell];
  return piece === 'elevation' ? ['floor', level + 1] : [piece, level];
}

/** The changes to the board once a side has raised its piece of terrain on some squares. */
export function withRaised(
  { table, state }: Play,
  side: number,
  effect: EffectOf<'terrain'>,
  cells: readonly number[],
): State['changes'] {
  const play = { table, state: { ...state } };
  for (const old of state.sides[side].raised) setTerrain(play, old.cell, old.terrain, old.level);
  for (const cell of cells) setTerrain(play, cell, ...raisedOn(play, effect, cell));
  return play.state.changes;
}

const effectOf = ({ table }: Play, name: string): EffectOf<'terrain'> =>
  table.scripts.effect(name) as EffectOf<'terrain'>;

export const raise = offer<'raise', ActionOf<'at'>>(
  (play, { use }) => sideOf(play, play.state.uses[use].user),
  {
    options: (play, { effect, use, cells }) =>
      squaresToRaise(play, play.state.uses[use].user, effectOf(play, effect), cells).map(at),
    answer(play, frame, { cell }) {
      const { state } = play;
      const [effect, cells] = [effectOf(play, frame.effect), [...frame.cells, cell]];
      if (cells.length < (effect.squares ?? 1)) return schedule(play, { ...frame, cells });
      const side = sideOf(play, state.uses[frame.use].user);
      for (const old of state.sides[side].raised) reshape(play, old.cell, old.terrain, 'sunk', old.level);
      const { terrain, levels } = groundOf(play);
      forgetRaised(play, cells);
      changeSide(state, side, {
        raised: cells.map((each) => ({ cell: each, terrain: terrain[each], level: levels[each] })),
      });
      for (const each of cells) {
        const [raised, level] = raisedOn(play, effect, each);
        reshape(play, each, raised, 'raised', level);
      }
    },
  },
);

/** What has been wrecked or covered is no side's piece any more. */
export function forgetRaised({ state }: Play, cells: readonly number[]): void {
  state.sides = state.sides.map((side) => ({
    ...side,
    raised: side.raised.filter(({ cell }) => !cells.includes(cell)),
  }));
}

const isTunnel = (play: Play, cell: number): boolean =>
  play.table.board.terrain[cell] === 'wall' && groundOf(play).terrain[cell] !== 'wall';

/** The touching squares of one kind, or of raised floor those of one level. */
function pieceOfTerrain(play: Play, start: number): number[] {
  const { terrain, levels } = groundOf(play);
  return groupOf(play.table.board.grid, start, (cell) =>
    terrain[start] === 'floor'
      ? levels[cell] === levels[start] && terrain[cell] !== 'wall'
      : terrain[cell] === terrain[start],
  );
}

export function isWreckable(play: Play, cell: number): boolean {
  const { state } = play;
  const {
    terrain: { [cell]: terrain },
    levels,
  } = groundOf(play);
  if (gateAt(state, cell) || terrain === 'node' || terrain === 'spring') return false;
  if (abyssAt(state, cell) || terrain === 'wall' || terrain === 'rubble' || isDoor(terrain)) return true;
  if (terrain === 'floor' && isTunnel(play, cell)) return !pieceAt(state, cell);
  return (terrain !== 'floor' || levels[cell] > 0) && pieceOfTerrain(play, cell).length <= LARGEST_WRECK;
}

function wreck(play: Play, use: number): void {
  const { state } = play;
  const {
    user,
    cells: [cell],
  } = state.uses[use];
  const {
    terrain: { [cell]: terrain },
    levels,
  } = groundOf(play);
  const abyss = abyssAt(state, cell);
  if (abyss) {
    state.abysses = state.abysses.filter((each) => each !== abyss);
    return void play.events?.push({
      type: 'marker',
      kind: 'abyss',
      piece: idOf(play, abyss.owner),
      at: null,
      from: nameOf(play, cell),
    });
  }
  if (terrain === 'wall') return reshape(play, cell, 'rubble', 'wrecked', levels[state.pieces[user].at] ?? 0);
  if (isDoor(terrain)) return destroyDoor(play, cell, 'wrecked');
  if (terrain === 'rubble' || (terrain === 'floor' && isTunnel(play, cell)))
    return schedule(play, { kind: 'tunnel', cell, use });
  const cells = pieceOfTerrain(play, cell);
  forgetRaised(play, cells);
  for (const each of cells)
    reshape(
      play,
      each,
      terrain === 'floor' ? groundOf(play).terrain[each] : 'floor',
      'wrecked',
      levels[each] - Number(terrain === 'floor'),
    );
}

function endTunnel(play: Play, cell: number, collapses: boolean): void {
  forgetRaised(play, [cell]);
  if (collapses) reshape(play, cell, 'wall', 'wrecked', play.table.board.levels[cell]);
  else reshape(play, cell, 'floor', 'wrecked');
}

export const tunnel: Question<'tunnel', ActionOf<'clear' | 'collapse'>> = {
  asks: (play, { cell, use }) =>
    groundOf(play).terrain[cell] === 'rubble' && !pieceAt(play.state, cell)
      ? sideOf(play, play.state.uses[use].user)
      : null,
  options: () => [{ type: 'clear' }, { type: 'collapse' }],
  answer: (play, { cell }, { type }) => endTunnel(play, cell, type === 'collapse'),
  proceed: (play, { cell }) => endTunnel(play, cell, !pieceAt(play.state, cell)),
};

export const landscapingEffects: EffectRules<'terrain' | 'wreck'> = {
  terrain: {
    isImpersonal: true,
    matters: (play, effect, { user }) => squaresToRaise(play, user, effect, []).length > 0,
    apply: (play, effect, _, { use }) =>
      schedule(play, { kind: 'raise', effect: play.table.scripts.nameOf(effect), use, cells: [] }),
  },
  wreck: {
    isImpersonal: true,
    apply(play, _effect, _context, { use }) {
      const cell = play.state.uses[use].cells[0] ?? NONE;
      if (cell !== NONE && isWreckable(play, cell)) wreck(play, use);
    },
  },
};
