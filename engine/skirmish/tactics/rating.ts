// The rule of thumb: a merit for each option of any decision.
import { contextFor, contextOf } from '../abilities/context';
import { choicesIn } from '../abilities/effects/branches';
import { costOf } from '../abilities/using';
import type { Action, ActionOf } from '../actions';
import { UNARMED } from '../content/attack';
import type { EffectOf } from '../content/vocabulary';
import type { Frame, FrameOf } from '../frames';
import { arcOf, distance } from '../map/geometry';
import { isBarred } from '../map/terrain';
import { pieceAt } from '../rules/pieces';
import { topFrame } from '../rules/play';
import { abyssAt } from '../rules/terrain';
import { type Moment, NONE, type World } from '../state';
import { aimRater } from './aiming';
import { luckMerit, planMerit } from './dice';
import type { Outlook } from './outlook';
import { Planner } from './plans/activation';
import type { Pilot } from './plans/journey';
import { Survey } from './plans/survey';
import {
  byCell,
  byPiece,
  entryRater,
  exitRater,
  placeRater,
  type Rater,
  redeployRater,
  runnerRater,
  strongholdRater,
  type Whim,
} from './setting-up';
import { armedWorth } from './worth/answers';
import { effectsWorth } from './worth/effects';
import { swallowingWorth } from './worth/places';
import { lossesOf, priceOf } from './worth/prices';
import { raisingWorth } from './worth/reshaping';
import { intentWorth, launchWorth, useWorth } from './worth/uses';

/** What a reaction gains, less its cost. */
export function reactionMerit(
  outlook: Outlook,
  moment: Moment,
  { piece, ability }: ActionOf<'react'>,
): number {
  const intent = { user: piece, ability, weapon: UNARMED, moment };
  return (
    intentWorth(outlook, intent) - outlook.tastes.reaction * priceOf(outlook, piece, costOf(outlook, intent))
  );
}

/** Those in the thick of it go first, before they fall, and those in front make room for the rest. */
function urgencyOf(outlook: Outlook, piece: number): number {
  const { at, injuries } = outlook.state.pieces[piece];
  const { range, redeploys } = outlook.lore.dossiers[piece];
  // Re-deploy is the more use, the more is on the board.
  if (at === NONE) return -range - (redeploys ? 20 : 0);
  const gap = Math.min(outlook.gapOf(piece), 30);
  return (gap <= range + 1 ? 5 + injuries : 0) - gap / 2;
}

/** How well a facing keeps the other side in front, the nearest above all. */
function watchOf(outlook: Outlook, piece: number, facing: number): number {
  const [{ at }, { grid }] = [outlook.state.pieces[piece], outlook.table.board];
  let watch = 0;
  for (const other of outlook.favour(piece) > 0 ? outlook.enemies : outlook.friends) {
    const arc = arcOf(grid, at, facing, other.at);
    watch += (arc === 'front' ? 1 : arc === 'rear' ? -1 : 0) / (1 + distance(grid, at, other.at)) ** 2;
  }
  return outlook.favour(piece) * watch;
}

const facingRater =
  (outlook: Outlook, piece: number): Rater =>
  (option) =>
    option.type === 'face' ? watchOf(outlook, piece, option.facing) : 0;

/** An enemy is best pushed off the board, or into something. */
function pushRater(outlook: Outlook, { piece }: FrameOf<'push'>): Rater {
  const { state, ground } = outlook;
  const hurts = (cell: number): boolean =>
    isBarred(ground.terrain[cell]) ||
    ground.terrain[cell] === 'hazard' ||
    !!(pieceAt(state, cell) ?? abyssAt(state, cell));
  return (option) => -outlook.favour(piece) * (option.type === 'to' ? Number(hurts(option.cell)) : 2);
}

/** Of the two ends of a Fork, by who is hurt in each. */
function worldWorth(outlook: Outlook, { pieces }: World): number {
  const before = outlook.supposing(outlook.state.fork!.before);
  return before.state.pieces.reduce((sum, { index, injuries, fate }) => {
    const more = pieces[index].fate !== fate ? Infinity : pieces[index].injuries - injuries;
    return sum - outlook.favour(index) * lossesOf(before, index)(more);
  }, 0);
}

function raterFor(outlook: Outlook, frame: Frame, whim: Whim): Rater {
  const { state, table } = outlook;
  const only =
    (type: Action['type'], merit = 1): Rater =>
    (option) =>
      option.type === type ? merit : 0;
  switch (frame.kind) {
    case 'stronghold':
      return strongholdRater(outlook, whim);
    case 'exit':
      return exitRater(outlook, whim);
    case 'entry':
      return entryRater(outlook, whim);
    case 'runner':
      return runnerRater(outlook, whim);
    case 'deploy':
      return placeRater(outlook, frame.piece, whim);
    case 'arrive':
      return placeRater(outlook, state.active!.piece, whim);
    case 'redeploy':
      return redeployRater(outlook);
    case 'pick':
      return (option) => (option.type === 'pick' ? urgencyOf(outlook, option.piece) + whim(1) : 20);
    case 'facing':
      return facingRater(outlook, state.active!.piece);
    case 'turn-about':
      return facingRater(outlook, frame.piece);
    case 'flee': {
      const survey = new Survey(outlook, frame.move.piece);
      return byCell((cell) => survey.worthOf(cell));
    }
    case 'push':
      return pushRater(outlook, frame);
    case 'aim':
      return aimRater(outlook, frame);
    case 'window':
      return (option) => (option.type === 'react' ? reactionMerit(outlook, frame.moment, option) - 0.01 : 0);
    case 'perform':
      return byPiece((piece) => useWorth(outlook, state.uses[frame.use], piece, []));
    case 'fork-keep':
      return byPiece((piece) =>
        worldWorth(outlook, piece === state.fork!.targets[0] ? state.fork!.first! : state),
      );
    case 'choose':
      return (option) =>
        option.type === 'choose'
          ? effectsWorth(
              outlook,
              choicesIn(outlook, frame)[option.nth].effects,
              contextOf(outlook, frame.scope),
            )
          : 0;
    case 'arm':
      return (option) =>
        option.type === 'with'
          ? armedWorth(outlook, frame.effect, option.weapon, contextOf(outlook, frame.scope))
          : 0;
    case 'barrage':
      return byPiece((target) => {
        const context = contextFor(outlook, state.uses[frame.launch.use], target);
        return launchWorth(outlook, { ...frame.launch, target, cells: [state.pieces[target].at] }, context);
      });
    case 'enlist':
      return byPiece((piece) => state.pieces[piece].endurance);
    case 'raise': {
      const effect = table.scripts.effect(frame.effect) as EffectOf<'terrain'>;
      return byCell((cell) => raisingWorth(outlook, effect, [...frame.cells, cell]));
    }
    case 'abyss': {
      const effect = table.scripts.effect(frame.effect) as EffectOf<'abyss'>;
      const context = contextFor(outlook, state.uses[frame.use], NONE);
      return byCell((cell) => swallowingWorth(outlook, effect, context, cell));
    }
    case 'tunnel':
      return only('clear');
    case 'plan':
      return only('plan', planMerit(outlook, frame.die));
    case 'luck':
      return only('luck', luckMerit(outlook, frame.die, frame.piece));
    default:
      return () => whim(1);
  }
}

/** In place of no merit at all, since merits are subtracted from each other. */
export const RULED_OUT = -1000;

export function rateOptions(
  outlook: Outlook,
  pilot: Pilot,
  options: readonly Action[],
  whim: Whim,
): number[] {
  const frame = topFrame(outlook.state)!;
  const merits =
    frame.kind === 'act'
      ? new Planner(outlook).plansFor(options).map((plan) => plan?.worth ?? RULED_OUT)
      : frame.kind === 'move'
        ? pilot.rate(outlook, frame.move, options)
        : options.map(raterFor(outlook, frame, whim));
  return merits.map((merit) => Math.max(merit, RULED_OUT));
}
