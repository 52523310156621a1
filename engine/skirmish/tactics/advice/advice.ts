// A hint in words, for any decision. It is made from a seat's sight, so it can tell nothing that is hidden.
import type { Advice } from '../../../core/tactics';
import { capitalised, count } from '../../../core/words';
import { choicesIn } from '../../abilities/effects/branches';
import type { Action, ActionOf, Pace } from '../../actions';
import type { Die, Frame, FrameOf } from '../../frames';
import { FACINGS } from '../../map/geometry';
import { ENDS } from '../../map/zones';
import { costOfPace } from '../../rules/moving';
import { topFrame } from '../../rules/play';
import { FIGURES } from '../../rules/scoring';
import { NONE } from '../../state';
import { endName, pieceName, roomName } from '../../text/names';
import type { Ponderer } from '../foresight/pondering';
import { nextActivationOf } from '../foresight/replies';
import type { Outlook } from '../outlook';
import { Planner } from '../plans/activation';
import type { Pilot } from '../plans/journey';
import { thresholdsOf } from '../ways/gaps';
import { Survey } from '../plans/survey';
import { onDeed, onReaction, reasonForUse } from './deed-words';
import { deedsFrom, errandAt, reasonToGo, reasonToOpen } from './square-words';

const A_MATTER_OF_TASTE = 'No choice here is clearly best, so the bot varies its own.';

const said = (advice: string, reason: string): Advice => ({ advice, reason });

/** Where the advised pace or step is meant to lead, or NONE. */
type Goal = () => number;

function onPace(outlook: Outlook, goal: Goal, action: ActionOf<Pace>): Advice {
  const cell = goal();
  const verb = capitalised(action.type);
  if (cell === NONE) return said(`${verb}.`, 'It leads nowhere that another pace would not reach for less.');
  const tile = outlook.table.board.names[cell];
  const reason = reasonToGo(outlook, outlook.state.active!.piece, cell, costOfPace(outlook, action.type));
  return { advice: `${verb} to ${tile}.`, reason, tile };
}

function onAction(outlook: Outlook, goal: Goal, action: Action): Advice {
  const { table, side } = outlook;
  switch (action.type) {
    case 'step':
    case 'walk':
    case 'run':
      return onPace(outlook, goal, action as ActionOf<Pace>);
    case 'attack':
    case 'use':
      return onDeed(outlook, action as ActionOf<'attack' | 'use'>);
    case 'open':
      return said(
        `Open the door on ${table.board.names[action.cell]}.`,
        reasonToOpen(new Planner(outlook), action.cell),
      );
    case 'close':
      return said(
        `Close the door on ${table.board.names[action.cell]}.`,
        'It blocks sight, and an enemy’s move ends at it.',
      );
    case 'mine': {
      const ore = FIGURES.mining(outlook);
      return said(
        'Mine.',
        `Your side has ${ore[side]} ore to the enemy’s ${ore[1 - side]}, and the side with more scores.`,
      );
    }
    case 'hold':
      return said(
        'Hold.',
        `Nothing is worth its cost, and Hold recovers ${table.rules.holdBonus} more Endurance.`,
      );
    default:
      return said(
        'End the activation.',
        'Nothing more is worth its cost, and Endurance keeps for reactions and later turns.',
      );
  }
}

function onStep(
  outlook: Outlook,
  pilot: Pilot,
  goal: Goal,
  { move }: FrameOf<'move'>,
  action: Action,
): Advice {
  const { names } = outlook.table.board;
  const from = pilot.journeyOf(outlook, move).outlook;
  if (action.type !== 'to') return said('Stop here.', reasonToGo(from, move.piece, move.at));
  const end = goal();
  const cell = end === NONE ? action.cell : end;
  const advice =
    cell === action.cell ? `Go to ${names[cell]}.` : `Go to ${names[cell]}, by ${names[action.cell]}.`;
  return { advice, reason: reasonToGo(from, move.piece, cell), tile: names[cell] };
}

function onPick(outlook: Outlook, action: Action): Advice {
  const { table, state } = outlook;
  if (action.type !== 'pick')
    return said('Let the meteor fall.', 'The enemy has had less time to step aside.');
  const name = pieceName(table, action.piece);
  if (state.turn === 0) return said(`Deploy ${name}.`, A_MATTER_OF_TASTE);
  const next = nextActivationOf(outlook, state, action.piece);
  const plan = new Planner(next).best();
  const deeds = plan && deedsFrom(next, action.piece, plan.cell, 0);
  const reason = deeds
    ? `${name} can ${deeds} before the enemy moves again.`
    : 'The others lose nothing by waiting to see what the enemy does.';
  return said(`Activate ${name}.`, reason);
}

function onDie({ state, side }: Outlook, kind: 'plan' | 'luck', { needs }: Die, action: Action): Advice {
  const need = needs > 0 ? `, and the roll needs ${needs}` : '';
  const facts =
    kind === 'plan'
      ? `The planned die is ${state.sides[side].planned}${need}.`
      : `The die shows ${state.dice.at(-1)}${need}.`;
  if (action.type === 'pass')
    return said(
      kind === 'plan' ? 'Roll instead.' : 'Let the die stand.',
      `${facts} There will be a better time.`,
    );
  return said(
    kind === 'plan' ? 'Use the planned die.' : 'Spend Luck.',
    `${facts} That is worth changing the odds for.`,
  );
}

/** For a decision that picks a square. */
function onSquare(outlook: Outlook, frame: Frame, cell: number): Advice {
  const { table, state } = outlook;
  const square = table.board.names[cell];
  switch (frame.kind) {
    case 'stronghold': {
      const ways = thresholdsOf(outlook, table.board.roomAt[cell]).length;
      return said(`Name ${roomName(table.board, cell)}.`, `It has ${count(ways, 'way')} in to guard.`);
    }
    case 'exit':
      return said(
        `Put an exit on ${square}.`,
        'Exits that are far from the attackers and close together need few guards.',
      );
    case 'entry':
      return said(`Put an entry point on ${square}.`, 'It shortens your ways to the tokens.');
    case 'deploy':
    case 'arrive': {
      const piece = frame.kind === 'deploy' ? frame.piece : state.active!.piece;
      const reason =
        errandAt(new Survey(outlook, piece), cell) ??
        'It is near the fight, without being in the worst of it.';
      return said(`Put ${pieceName(table, piece)} on ${square}.`, reason);
    }
    case 'flee':
      return said(`Flee to ${square}.`, 'It gives up the least.');
    case 'push':
      return said(
        `Knock ${pieceName(table, frame.piece)} towards ${square}.`,
        'A knock hurts where something is in the way.',
      );
    case 'raise':
      return said(`Raise ${square}.`, 'It costs the enemy most time there, and your own side least.');
    default:
      return said(`Choose ${square}.`, 'It does the enemy most harm there, and your own side least.');
  }
}

/** For a decision that picks a character. */
function onPiece(outlook: Outlook, frame: Frame, piece: number): Advice {
  const name = pieceName(outlook.table, piece);
  const { move, tuf } = outlook.table.members[piece].stats;
  switch (frame.kind) {
    case 'runner':
      return said(
        `Name ${name} as the runner.`,
        `A runner must be fast and hard to stop, and ${name} has Move ${move} and Tuf ${tuf}.`,
      );
    case 'enlist':
      return said(`Have ${name} help.`, 'The attack is much the stronger for its helpers.');
    case 'redeploy':
      return said(`Deploy ${name} again.`, 'There is a better square for it, now that more is on the board.');
    case 'fork-keep':
      return said(`Keep what happened to ${name}.`, 'That result costs the enemy more.');
    case 'volley':
      return said(`Strike ${name} next.`, 'All in the area will be struck, in any order.');
    default:
      return said(`Aim at ${name}.`, 'Of the targets in reach, it has most to lose.');
  }
}

function onOther(outlook: Outlook, frame: Frame, action: Action): Advice {
  const { table } = outlook;
  switch (action.type) {
    case 'attacker':
      return said(action.side === outlook.side ? 'Attack.' : 'Defend.', A_MATTER_OF_TASTE);
    case 'zone':
      return said(`Defend the ${endName(table, ENDS[action.end])} end.`, A_MATTER_OF_TASTE);
    case 'face':
      return said(
        `Face ${FACINGS[action.facing]}.`,
        frame.kind === 'facing'
          ? 'It keeps the nearest enemies in front, where reactions can reach them.'
          : 'Facing decides whom it can react to, and who is behind it.',
      );
    case 'with':
      return said(
        `Use the ${table.members[action.piece].arms[action.weapon].weapon.name}.`,
        'It promises most for its cost.',
      );
    case 'choose':
      return said(
        `Choose “${choicesIn(outlook, frame as FrameOf<'choose'>)[action.nth].name}”.`,
        'It promises most here.',
      );
    case 'clear':
      return said('Clear the rubble.', 'That makes the way through quicker.');
    case 'collapse':
      return said('Collapse the tunnel.', 'That closes the way through.');
    case 'leave':
      return said('Go off the board.', 'A character in reserve holds no ground.');
    default:
      return said(action.type === 'stop' ? 'Stop here.' : 'Pass.', 'Going on would gain nothing.');
  }
}

export function adviceOn(outlook: Outlook, ponderer: Ponderer, course: readonly Action[]): Advice {
  const [frame, [action]] = [topFrame(outlook.state)!, course];
  const lastStep =
    course.length > 1 ? course.findLast((each): each is ActionOf<'to'> => each.type === 'to') : undefined;
  const goal: Goal = () => lastStep?.cell ?? ponderer.goalOf(outlook, action);
  if (frame.kind === 'act') return onAction(outlook, goal, action);
  if (frame.kind === 'move') return onStep(outlook, ponderer.pilot, goal, frame, action);
  if (frame.kind === 'pick') return onPick(outlook, action);
  if (frame.kind === 'window') return onReaction(outlook, frame, action);
  if (frame.kind === 'plan' || frame.kind === 'luck') return onDie(outlook, frame.kind, frame.die, action);
  const { advice, reason } =
    action.type === 'at' || action.type === 'to'
      ? onSquare(outlook, frame, action.cell)
      : action.type === 'pick' || action.type === 'target'
        ? onPiece(outlook, frame, action.piece)
        : onOther(outlook, frame, action);
  const isAim = frame.kind === 'aim' && action.type !== 'stop';
  return said(advice, isAim ? reasonForUse(outlook, frame.intent, [action]) : reason);
}
