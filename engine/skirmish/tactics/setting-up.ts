// The choices before the first turn. Whim has a share in each, so that games differ.
import type { Random } from '../../core/random';
import type { Action } from '../actions';
import { distance } from '../map/geometry';
import { placesFor, zoneOf } from '../rules/deploying';
import { otherSide } from '../rules/play';
import { NONE } from '../state';
import type { Outlook } from './outlook';
import { Survey } from './plans/survey';
import { NO_ROAD, type Road } from './ways/ways';
import { approachesTo, exitsOf, thresholdsOf } from './ways/gaps';

export type Rater = (option: Action) => number;

/** Gives from 0 up to some share of `most`. */
export type Whim = (most: number) => number;

export const whimOf =
  (random: Random, share = 1): Whim =>
  (most) =>
    (share * most * random.below(1000)) / 1000;

/** Rates the options that name a square. Any other is the last resort. */
export const byCell =
  (merit: (cell: number) => number): Rater =>
  (option) =>
    'cell' in option ? merit(option.cell) : -Infinity;

export const byPiece =
  (merit: (piece: number) => number): Rater =>
  (option) =>
    'piece' in option ? merit(option.piece) : -Infinity;

/** The fewer ways in, the better. */
export const strongholdRater = (outlook: Outlook, whim: Whim): Rater =>
  byCell((cell) => whim(3) - thresholdsOf(outlook, outlook.table.board.roomAt[cell]).length);

const roadToGate = (outlook: Outlook, road: Road, gate: number): number =>
  Math.min(NO_ROAD, ...approachesTo(outlook, gate).map((cell) => road[cell]));

/** Far from the attackers, and close together, so that few guards are needed. */
export function exitRater(outlook: Outlook, whim: Whim): Rater {
  const road = outlook.ways.roadTo(zoneOf(outlook, otherSide(outlook.side)));
  const exits = exitsOf(outlook);
  return byCell((cell) => {
    const spread = exits.reduce((sum, exit) => sum + distance(outlook.table.board.grid, exit, cell), 0);
    return Math.min(roadToGate(outlook, road, cell), 60) - 0.5 * spread + whim(3);
  });
}

/** So that no token is far from one of the side's entry points. */
export function entryRater(outlook: Outlook, whim: Whim): Rater {
  const { table, state, side } = outlook;
  const roads = table.board.treasures.map((spot) => outlook.roadToCell(spot));
  const own = state.gates.filter((gate) => gate.side === side);
  const served = roads.map((road) => Math.min(30, ...own.map(({ cell }) => road[cell])));
  return byCell((cell) => {
    const near = approachesTo(outlook, cell);
    const lengths = roads.map((road, spot) => Math.min(served[spot], ...near.map((each) => road[each] + 1)));
    return whim(6) - lengths.reduce((sum, length) => sum + length, 0);
  });
}

/** Fast and hard to stop, but not so surely that the defender can tell. */
export const runnerRater = ({ table, lore }: Outlook, whim: Whim): Rater =>
  byPiece((piece) => {
    const { def, armor, tuf } = table.members[piece].stats;
    const { stride, legs } = lore.dossiers[piece];
    return stride + tuf + (def + armor) / 2 + (legs.flies || legs.leaps ? 4 : 0) + whim(3);
  });

function placeWorths(outlook: Outlook, piece: number): (cell: number) => number {
  const survey = new Survey(outlook, piece);
  return (cell) => survey.worthOf(cell) - Number(outlook.ground.terrain[cell] === 'hazard');
}

/** One who is placed anew goes to the very square that it was picked for. */
export function placeRater(outlook: Outlook, piece: number, whim: Whim): Rater {
  const [worthOf, isFirst] = [placeWorths(outlook, piece), outlook.state.pieces[piece].at === NONE];
  return byCell((cell) => worthOf(cell) + (isFirst ? whim(1.5) : 0));
}

/** Less is not worth the bother. */
const LEAST_GAIN = 0.3;

/** Whoever has a better square, now that more is on the board. */
export const redeployRater =
  (outlook: Outlook): Rater =>
  (option) => {
    if (option.type !== 'pick') return LEAST_GAIN;
    const worthOf = placeWorths(outlook, option.piece);
    const best = Math.max(...placesFor(outlook, option.piece, true).map(worthOf));
    return best - worthOf(outlook.state.pieces[option.piece].at);
  };
