// A position as lines of text, for the terminal.
import { cellName, cellNamed, columnOf } from '../../core/grid';
import { COUNTERS } from '../content/vocabulary';
import { SIGNS, type Terrain } from '../map/terrain';
import type { Table } from '../table';
import type { PieceView, View } from '../view';
import { counterName, OBJECTIVE_NAMES, seatName } from './names';

const MARKS: Record<Terrain, string> = { ...SIGNS, 'broken-door': 'o', rubble: 'o', node: 'N' };
const TOKENS = { hidden: '?', junk: 'j', treasure: '$' };
const KEY =
  '# wall  + closed door  / open door  o obstacle  c cover  X impassable  ! hazard  m spring  N ore  ? token  $ treasure  E entry  > exit  @ abyss  * meteor  1-3 level';

function tagsOf({ pieces }: View): Map<PieceView, string> {
  return new Map(
    pieces.map((piece) => [
      piece,
      `${piece.seat[0].toUpperCase()}${pieces.filter(({ seat }) => seat === piece.seat).indexOf(piece) + 1}`,
    ]),
  );
}

function mapLines({ board }: Table, view: View): string[] {
  const { grid } = board;
  const squares = board.terrain.map((terrain, cell) =>
    terrain === 'wall' ? '###' : ` ${MARKS[terrain]}${board.levels[cell] || ' '}`,
  );
  const put = (at: string | null, text: string): void =>
    void (at && (squares[cellNamed(grid, at)] = text.padStart(2).padEnd(3)));
  for (const { at, terrain, level } of view.changes)
    put(at, terrain === 'wall' ? '###' : ` ${MARKS[terrain]}${level || ' '}`);
  for (const at of view.nodes) put(at, 'N');
  for (const { at, kind } of view.gates)
    put(at, `${kind === 'entry' ? 'E' : '>'}${squares[cellNamed(grid, at)].trim()[0]}`);
  for (const { at, token } of view.tokens) put(at, TOKENS[token]);
  for (const { at } of view.abysses) put(at, '@');
  for (const { meteor } of view.seats) put(meteor, '*');
  for (const [{ at }, tag] of tagsOf(view)) put(at, tag);
  const letters = Array.from({ length: grid.width }, (_, cell) =>
    cellName(grid, columnOf(grid, cell)).replace(/\d+/, '').padStart(2).padEnd(3),
  );
  const rows = Array.from(
    { length: grid.height },
    (_, row) =>
      `${String(row + 1).padStart(3)} ${squares.slice(row * grid.width, (row + 1) * grid.width).join('')}`,
  );
  return [`    ${letters.join('')}`.trimEnd(), ...rows, KEY];
}

function pieceLine(piece: PieceView, tag: string): string {
  const { id, at, facing, fate, due, endurance, mana, injuries, stats, counters, ore, activated } = piece;
  if (fate) return `${tag} ${id}: ${fate}`;
  const place = at ? `on ${at} facing ${facing}` : due ? `in reserve for turn ${due}` : 'not deployed';
  const marks = COUNTERS.flatMap((counter) =>
    counters[counter] > 0 ? `${counterName(counter)} ${counters[counter]}` : [],
  );
  return `${tag} ${id}: ${[place, `${endurance}E ${mana}M`, `injuries ${injuries} of ${stats.tuf}`, ...marks, ...(ore ? [`${ore} ore`] : []), ...(activated ? ['has activated'] : [])].join(', ')}`;
}

export function depict(table: Table, view: View): string[] {
  const { turn, lastTurn, phase, attacker, objective, minors, stronghold, runner } = view;
  const facts = [
    turn === 0 ? 'Set-up' : `Turn ${turn} of ${lastTurn}, phase ${phase}`,
    [objective, ...minors].map((each) => OBJECTIVE_NAMES[each]).join(' and '),
    ...(attacker ? [`${seatName(attacker)} attacks`] : []),
    ...(stronghold.length > 0 ? [`The Stronghold runs from ${stronghold[0]} to ${stronghold.at(-1)}`] : []),
    ...(runner ? [`The runner is ${runner}`] : []),
  ];
  return [
    ...mapLines(table, view),
    ...[...tagsOf(view)].map(([piece, tag]) => pieceLine(piece, tag)),
    `${facts.join('. ')}.`,
  ];
}
