// What an attack can be aimed at, and the squares of its area.
import { type ActionOf, at, target } from '../actions';
import type { Attack } from '../content/attack';
import { cellsWithin, cellToward, offsetOf } from '../map/geometry';
import { isDoor, isSolid } from '../map/terrain';
import { enemiesOf, pieceAt } from '../rules/pieces';
import { groundOf, type Play } from '../rules/play';
import { reaches } from '../rules/reach';
import { gateAt } from '../rules/terrain';
import { NONE } from '../state';

/** The squares of a blast or a wave: all within its radius that its centre can see. */
export function squaresAround(play: Play, centre: number, radius: number): number[] {
  const ground = groundOf(play);
  return cellsWithin(play.table.board.grid, centre, radius).filter(
    (cell) => !isSolid(ground.terrain[cell]) && ground.sees(centre, cell),
  );
}

/** The enemies in a wave. */
export function waveFinds(play: Play, user: number, { area }: Attack): number[] {
  const from = play.state.pieces[user].at;
  const squares = from === NONE ? [] : squaresAround(play, from, area!.size);
  return enemiesOf(play, user).flatMap((enemy) => (squares.includes(enemy.at) ? enemy.index : []));
}

function linksFrom(play: Play, from: number): number[] {
  const ground = groundOf(play);
  return play.table.board.neighbours[from].filter(
    (to) => !isSolid(ground.terrain[to]) && !ground.cutsCorner(from, to),
  );
}

/** A chain that nobody can be asked about runs straight towards its target. */
export function chainToward(play: Play, start: number, goal: number, length: number): number[] {
  const { grid } = play.table.board;
  const cells: number[] = [];
  for (let from = start; cells.length < length && from !== goal; from = cells[cells.length - 1]) {
    const [across, down] = offsetOf(grid, from, goal).map(Math.sign);
    const to = cellToward(grid, from, [across, down]);
    if (!linksFrom(play, from).includes(to)) break;
    cells.push(to);
  }
  return cells;
}

/** Until a chain holds an enemy, only squares from which it can still get to one. */
function nextLinks(
  play: Play,
  start: number,
  marked: readonly number[],
  length: number,
  enemies: readonly number[],
): number[] {
  const taken = [start, ...marked];
  const links = linksFrom(play, taken[taken.length - 1]).filter((cell) => !taken.includes(cell));
  if (marked.some((cell) => enemies.includes(cell))) return links;
  const away = new Map(enemies.map((cell) => [cell, 0]));
  for (const [from, steps] of away)
    for (const to of steps < length - taken.length ? linksFrom(play, from) : [])
      if (!away.has(to) && !taken.includes(to)) away.set(to, steps + 1);
  return links.filter((cell) => away.has(cell));
}

function doorsInReach(play: Play, user: number, attack: Attack): number[] {
  const {
    state,
    table: { board },
  } = play;
  const { terrain } = groundOf(play);
  const doors = [
    ...board.doors,
    ...state.gates.filter(({ kind }) => kind === 'exit').map(({ cell }) => cell),
  ];
  return doors.filter(
    (cell) =>
      isDoor(terrain[cell]) &&
      gateAt(state, cell)?.kind !== 'entry' &&
      !pieceAt(state, cell) &&
      reaches(play, user, attack, cell),
  );
}

/** Enemies and doors, or the centres of a blast that would catch an enemy, or the next squares of a chain. */
export function attackAims(
  play: Play,
  user: number,
  attack: Attack,
  marked: readonly number[],
  suits: (piece: number) => boolean,
): ActionOf<'target' | 'at'>[] {
  const { area, features } = attack;
  const enemies = enemiesOf(play, user);
  if (!area) {
    const pieces = enemies.filter(
      (enemy) => reaches(play, user, attack, enemy.at, enemy.index) && suits(enemy.index),
    );
    const doors = features.has('no-damage') || !suits(NONE) ? [] : doorsInReach(play, user, attack);
    return [...pieces.map(({ index }) => target(index)), ...doors.map(at)];
  }
  const cells = enemies.filter(({ index }) => suits(index)).map((enemy) => enemy.at);
  const from = play.state.pieces[user].at;
  const ground = groundOf(play);
  if (area.shape === 'chain') {
    const inSight = cells.filter((cell) => ground.sees(from, cell));
    return nextLinks(play, from, marked, area.size, inSight).map(at);
  }
  const centres = cells.flatMap((cell) =>
    cellsWithin(play.table.board.grid, cell, area.size).filter(
      (centre) => !isSolid(ground.terrain[centre]) && ground.sees(centre, cell),
    ),
  );
  return [...new Set(centres)]
    .filter((centre) => centre !== from && reaches(play, user, attack, centre))
    .sort((a, b) => a - b)
    .map(at);
}
