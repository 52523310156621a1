// Lines of sight, and the cover on them.
import { coverBetween } from '../attacks/sums';
import type { Cover } from '../map/cover';
import { arcOf } from '../map/geometry';
import { enemiesOf, isStanding, spacesBetween } from '../rules/pieces';
import { groundOf, type Play } from '../rules/play';

/** From the terrain alone. An attack's own odds count what abilities add or ignore. */
export interface SightLine {
  readonly enemy: number;
  readonly spaces: number;
  /** The enemy's cover, and the looker's own against that enemy. Lines start at a centre, so these can differ. */
  readonly cover: Cover;
  readonly ownCover: Cover;
}

/** To each enemy that a piece sees or is seen by, the nearest first. */
export function sightLinesOf(play: Play, piece: number): SightLine[] {
  if (!isStanding(play.state.pieces[piece])) return [];
  return enemiesOf(play, piece)
    .map(({ index: enemy }) => ({
      enemy,
      spaces: spacesBetween(play, piece, enemy),
      cover: coverBetween(play, piece, enemy),
      ownCover: coverBetween(play, enemy, piece),
    }))
    .filter(({ cover, ownCover }) => cover !== 'absolute' || ownCover !== 'absolute')
    .sort((a, b) => a.spaces - b.spaces);
}

/** The floor that a piece would see in front of it. */
export function frontOf(play: Play, piece: number, facing: number): number[] {
  const [{ at }, { grid, floor }, ground] = [play.state.pieces[piece], play.table.board, groundOf(play)];
  return floor.filter(
    (cell) => cell !== at && arcOf(grid, at, facing, cell) === 'front' && ground.sees(at, cell),
  );
}

/** Towards the nearest enemy in sight, or else the nearest of all. Of two such facings, that with more enemies in front. */
export function waryFacing(play: Play, piece: number): number {
  const { at, facing: present } = play.state.pieces[piece];
  const enemies = enemiesOf(play, piece);
  const [nearest] = [
    ...sightLinesOf(play, piece).map(({ enemy }) => play.state.pieces[enemy]),
    ...enemies.toSorted((a, b) => spacesBetween(play, piece, a.index) - spacesBetween(play, piece, b.index)),
  ];
  if (!nearest) return present;
  const faces = (facing: number, cell: number): boolean =>
    arcOf(play.table.board.grid, at, facing, cell) === 'front';
  const inFront = (facing: number): number => enemies.filter((enemy) => faces(facing, enemy.at)).length;
  return [present, 0, 1, 2, 3]
    .filter((facing) => faces(facing, nearest.at))
    .sort((a, b) => inFront(b) - inFront(a))[0];
}
