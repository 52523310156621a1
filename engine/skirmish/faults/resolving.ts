// Follows the stack from its top, to see that each frame will find the uses, strikes and dice that it works on.
import { aimedEffect } from '../abilities/aiming';
import { attackIn } from '../attacks/sums';
import { PAIR, UNARMED } from '../content/attack';
import { NO_SCRIPT } from '../content/scripts';
import type { Frame, Intent, Launch } from '../frames';
import type { Play } from '../rules/play';
import { type Moment, NONE, type Strike } from '../state';

/** What is open when a frame comes to the top. A Fork has two branches to end. */
interface Open {
  uses: number;
  strikes: number;
  dice: number;
  branches: number;
}

function isArmed({ table }: Play, user: number, effect: string, weapon: number): boolean {
  const isHeld = weapon in table.members[user].arms;
  return isHeld || (effect !== NO_SCRIPT && (weapon === UNARMED || weapon === PAIR));
}

function isSoundMoment({ trigger, subject, use, strike }: Moment, open: Open): boolean {
  return use < open.uses && strike < open.strikes && (subject !== NONE || trigger === 'activating');
}

function isSoundIntent(play: Play, intent: Intent, open: Open): boolean {
  const { user, ability, weapon, moment } = intent;
  if (moment) return ability !== '' && isSoundMoment(moment, open);
  const effect = aimedEffect(play, intent);
  return effect === null ? weapon === UNARMED : isArmed(play, user, effect, weapon);
}

/** It has a target, a door or the squares of its area. */
function isSoundLaunch(play: Play, { use, effect, weapon, target, cells }: Launch, open: Open): boolean {
  const user = play.state.uses[use]?.user;
  if (use >= open.uses || !isArmed(play, user, effect, weapon)) return false;
  const { area } = play.table.attackOf(user, effect, weapon);
  return area ? area.shape !== 'blast' || cells.length > 0 : target !== NONE || cells.length > 0;
}

function isSoundStrike(play: Play, strike: Strike): boolean {
  const { cause, use, attacker, target, door, attack } = strike;
  const hasUse = use !== NONE && use < play.state.uses.length;
  if (!attack)
    return cause !== 'attack' && target !== NONE && (hasUse || (use === NONE && cause !== 'ability'));
  return (
    hasUse &&
    attacker === play.state.uses[use].user &&
    (target !== NONE || door !== NONE) &&
    isArmed(play, attacker, attack.effect, attack.weapon)
  );
}

function diceTakenBy(play: Play, frame: Frame): number {
  if (frame.kind === 'plan' || frame.kind === 'die') return -1;
  if (frame.kind === 'rolled') return play.table.scripts.effect(frame.effect)!.type === 'contest' ? 2 : 1;
  if (frame.kind !== 'strike' || !frame.step.endsWith('rolled')) return 0;
  const attack = attackIn(play, play.state.strikes[frame.strike]);
  return frame.step === 'hit-rolled' && attack!.features.has('best-of-two') ? 2 : 1;
}

const BARE_STEPS = ['hit', 'injury-roll', 'injury-rolled', 'apply'];

function fits(play: Play, frame: Frame, open: Open): boolean {
  const { table, state } = play;
  if ('use' in frame && frame.use >= open.uses) return false;
  if ('scope' in frame && (frame.scope.use >= open.uses || frame.scope.strike >= open.strikes)) return false;
  if ('launch' in frame) return isSoundLaunch(play, frame.launch, open);
  if ('moment' in frame) return isSoundMoment(frame.moment, open);
  switch (frame.kind) {
    case 'aim':
      return isSoundIntent(play, frame.intent, open);
    case 'perform':
    case 'resolve': {
      const use = state.uses[frame.use];
      const effect = aimedEffect(play, use);
      return effect === null || isSoundLaunch(play, { ...use, use: frame.use, effect, repeats: 0 }, open);
    }
    case 'effects':
      return frame.at < table.scripts.list(frame.script)!.length;
    case 'bare-hit':
      return frame.cause !== 'knockback' || frame.use !== NONE;
    case 'strike': {
      const strike = state.strikes[frame.strike];
      return frame.strike < open.strikes && (strike.attack !== null || BARE_STEPS.includes(frame.step));
    }
    case 'luck':
      return open.dice > 0;
    case 'fork-over':
      return open.branches === 2;
    case 'fork-keep':
      return open.branches === 1;
    case 'close':
      return frame.uses <= open.uses && frame.strikes <= open.strikes;
    default:
      return true;
  }
}

/** Nothing may be left open when a frame that orders the game comes to the top. */
export function isResolvable(play: Play, isOrdering: (frame: Frame) => boolean): boolean {
  const { uses, strikes, dice, fork, stack } = play.state;
  const branches = fork ? (fork.first ? 1 : 2) : 0;
  const open: Open = { uses: uses.length, strikes: strikes.length, dice: dice.length, branches };
  if (!uses.every((use, nth) => isSoundIntent(play, use, { ...open, uses: nth }))) return false;
  if (!strikes.every((strike) => isSoundStrike(play, strike))) return false;
  for (const frame of stack.toReversed()) {
    if (isOrdering(frame) ? Object.values(open).some((count) => count > 0) : !fits(play, frame, open))
      return false;
    open.dice -= diceTakenBy(play, frame);
    if (open.dice < 0) return false;
    if (frame.kind === 'close') [open.uses, open.strikes] = [frame.uses, frame.strikes];
    if (frame.kind === 'fork-over' || frame.kind === 'fork-keep') open.branches--;
  }
  return true;
}
