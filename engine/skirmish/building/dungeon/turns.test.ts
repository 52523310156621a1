import { expect, test } from 'vitest';
import { cellNamed } from '../../../core/grid';
import { errorsIn } from '../../../core/problems';
import { Random } from '../../../core/random';
import type { Objective, Rules } from '../../../generated/skirmish';
import { mapProblems } from '../../checks/maps';
import { objectiveProblems } from '../../checks/objectives';
import { settleRules } from '../../content/rules';
import { guidelineFor, terrainCells } from '../../map/guidelines';
import { builtOn, chooseMove } from './mason';
import { refusalOf } from './refusals';
import { withSpots } from './spots';
import { after, beginDungeon, beginTerrain } from './turns';
import {
  type Move,
  PASS,
  type Piece,
  PIECES,
  type Size,
  squaresLaid,
  terrainLeft,
  type Works,
} from './works';

const OBJECTIVES: Objective[] = ['stronghold', 'breakthrough', 'treasure-hunt'];
const small = (rules: Rules = {}): Works => beginDungeon(settleRules({ pointLimit: 100, ...rules }), 'keep');

type Written = (works: Works) => Move;
const at = ({ board }: Works, name: string): number => cellNamed(board.grid, name);
const room =
  (name: string, ...size: Size): Written =>
  (works) => ({ type: 'room', corner: at(works, name), size });
const hallway =
  (from: string, to: string, downFirst = false): Written =>
  (works) => ({ type: 'hallway', from: at(works, from), to: at(works, to), downFirst });
const piece =
  (kind: Piece, name: string): Written =>
  (works) => ({ type: 'piece', piece: kind, cell: at(works, name) });
const pass: Written = () => PASS;
const played = (works: Works, ...moves: Written[]): Works =>
  moves.reduce((each, move) => after(each, move(each)), works);
const refusal = (works: Works, move: Written): string | null => refusalOf(works, move(works));

const TWO_ROOMS = [room('i6', 4, 3), room('d6', 3, 3), pass, pass];

function problemsOf({ board, brief }: Works) {
  const own = mapProblems(board.content, '');
  return [
    ...own,
    ...(errorsIn(own).length > 0 ? [] : objectiveProblems(board, settleRules(brief), 'It', '')),
  ];
}

test('the sides lay rooms by turns: the largest in the middle, and none over another', () => {
  expect(refusal(small(), room('b2', 4, 3))).toMatch(/largest room goes first/);
  expect(refusal(small(), room('j6', 3, 3))).toMatch(/largest room goes first/);
  const one = played(small(), room('j5', 3, 4));
  expect(one).toMatchObject({ side: 1, rooms: { length: 4 } });
  expect(refusal(one, room('b2', 4, 3))).toBe('No such room is left.');
  expect(refusal(one, room('h5', 3, 3))).toMatch(/not overlap/);
  expect(refusal(one, room('a5', 3, 3))).toMatch(/stay wall/);
  expect(refusal(one, pass)).toMatch(/two rooms/);
  expect(played(one, room('g5', 3, 3)).board.rooms).toHaveLength(1);
});

test('hallways must join every room, and only a joining one may overspend', () => {
  const works = played(small(), ...TWO_ROOMS);
  expect(works.stage).toBe('hallways');
  expect(refusal(works, pass)).toBe('Every room must be joined first.');
  expect(refusal(works, hallway('b2', 'e2'))).toMatch(/must touch/);
  expect(refusal(works, hallway('i6', 'k7'))).toMatch(/through rock/);
  const joined = played(works, hallway('e7', 'j7'), hallway('j6', 's2', true), hallway('s2', 's12'));
  expect(refusal(joined, hallway('e8', 'b12', true))).toMatch(/takes 7 squares, with 2 left/);
  expect(refusal(played(works, hallway('e7', 'j7')), hallway('e6', 'j6'))).toMatch(/one room/);
});

test('Treasure Hunt shuts every room and spreads five tokens, and its doors come out of the pool', () => {
  const works = played(small({ objective: 'treasure-hunt' }), ...TWO_ROOMS, hallway('e7', 'j7'), pass, pass);
  expect(works.board.content.rows).toEqual([
    '###########',
    '#...##....#',
    '#...++....#',
    '#...##....#',
    '###########',
  ]);
  expect(works.board.treasures).toHaveLength(5);
  expect(terrainLeft(works)).toBe(6 - 2);
  expect(refusal(works, piece('cover', works.board.content.treasures![0]))).toMatch(/kept for an objective/);
});

test('terrain never cuts the board in two, and ends with its pool', () => {
  const rows = ['###########', '#...##..c.#', '#.........#', '#...##....#', '###########'];
  const works = beginTerrain(settleRules(), { id: 'two', name: 'Two', rows, levels: ['', '.1'] });
  expect(terrainCells(works.board)).toEqual([]);
  expect(refusal(works, piece('impassable', 'e3'))).toMatch(/cut off/);
  expect(refusal(works, piece('closed-door', 'c3'))).toMatch(/across a straight hallway/);
  expect(refusal(works, piece('cover', 'a1'))).toMatch(/on the floor/);
  const raised = played(works, piece('level', 'b2'), piece('closed-door', 'e3'), piece('hazard', 'h3'));
  expect(refusal(raised, piece('level', 'b2'))).toMatch(/cut off/);
  expect(refusal(raised, piece('cover', 'h3'))).toMatch(/has terrain already/);
  const done = played(
    raised,
    piece('cover', 'c2'),
    pass,
    piece('spring', 'j4'),
    pass,
    piece('impassable', 'j2'),
  );
  expect(done.stage).toBe('done');
  expect(done.board.content).toMatchObject({
    strongholds: ['g2'],
    rows: { 1: '#.c.##...X#', 2: '#...+..!..#' },
  });
});

test('a map keeps the spots that it has, and gets those that it lacks', () => {
  const map = { id: 'hall', name: 'Hall', rows: ['......', '......', '......'], treasures: ['a1', 'b1'] };
  expect(withSpots(map, settleRules({ objective: 'treasure-hunt' }))).toBe(map);
  expect(withSpots(map, settleRules({ minors: ['mining'] }))).toMatchObject({
    treasures: ['a1', 'b1'],
    strongholds: ['a1'],
    nodes: expect.arrayContaining([expect.any(String)]),
  });
});

test.each([
  ...OBJECTIVES.flatMap((objective): [Objective, number][] => [
    [objective, 100],
    [objective, 250],
  ]),
  ['stronghold', 500] as const,
])('bots build a sound dungeon for %s at %i points, of the size that is advised', (objective, pointLimit) => {
  const works = builtOn(
    beginDungeon(settleRules({ objective, pointLimit, minors: ['mining'] }), 'mine'),
    Random.seeded(pointLimit),
  );
  const { squares, terrain } = guidelineFor(pointLimit);
  expect(errorsIn(problemsOf(works))).toEqual([]);
  expect(problemsOf(works).map(({ code }) => code)).not.toContain('cut-off');
  expect(Math.abs(squaresLaid(works) / squares - 1)).toBeLessThan(0.15);
  expect(terrainCells(works.board).length).toBeGreaterThanOrEqual(0.8 * terrain.least);
  expect(terrainCells(works.board).length).toBeLessThanOrEqual(terrain.most);
});

function wildMove({ stage, board, rooms }: Works, random: Random): Move {
  const cell = (): number => random.below(board.names.length);
  if (random.below(40) === 0) return PASS;
  if (stage === 'rooms') return { type: 'room', corner: cell(), size: random.pick(rooms) };
  if (stage === 'terrain') return { type: 'piece', piece: random.pick(PIECES), cell: cell() };
  return { type: 'hallway', from: cell(), to: cell(), downFirst: random.below(2) === 0 };
}

test('whatever one side lays, a bot has an answer, and the board can be played', () => {
  for (let seed = 0; seed < 6; seed++) {
    const random = Random.seeded(seed);
    let works = small({ objective: OBJECTIVES[seed % 3], minors: ['mining', 'control'] });
    while (works.stage !== 'done') {
      const move = works.side === seed % 2 ? wildMove(works, random) : chooseMove(works, random);
      if (works.side !== seed % 2 || !refusalOf(works, move)) works = after(works, move);
    }
    expect(errorsIn(problemsOf(works)), `seed ${seed}`).toEqual([]);
  }
});
