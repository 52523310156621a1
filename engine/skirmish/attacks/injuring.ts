// What a strike does once it has landed.
import { running } from '../abilities/context';
import { answering, momentOf } from '../abilities/moments';
import { totalOf } from '../events';
import type { Frame } from '../frames';
import { areEnemies, change } from '../rules/pieces';
import { type Play, schedule } from '../rules/play';
import { boonsOn, statOf, termsOf } from '../rules/stats';
import { dentDoor, dentsOf } from '../rules/terrain';
import { NONE, type Strike } from '../state';
import { isSequelOf } from './sequels';
import { answeringStrike, blowOf } from './strikes';
import { attackIn } from './sums';

/** Adds to the injuries of a strike's target. Under Pain Warp they wait. */
export function injure(play: Play, strike: Strike, injuries: number): void {
  if (injuries <= 0) return;
  const piece = play.state.pieces[strike.target];
  const queued = piece.warpedBy !== NONE;
  change(
    play.state,
    piece.index,
    queued ? { queued: piece.queued + injuries } : { injuries: piece.injuries + injuries },
  );
  play.events?.push({
    type: 'injured',
    injuries,
    holds: play.state.pieces[piece.index].injuries,
    queued,
    ...blowOf(play, strike),
  });
}

/** Notes that a character has injured or slain another, and gives the answers to that. */
export function drawBlood(play: Play, attacker: number, target: number): Frame[] {
  if (!areEnemies(play, attacker, target)) return [];
  change(play.state, attacker, { drewBlood: true });
  return answering(play, momentOf('dealt-injury', attacker, { source: target }));
}

/** After all that softens it. */
export function injuriesTaken(play: Play, strike: Strike): number {
  const { target, injuries } = strike;
  const dealt =
    injuries > 0
      ? totalOf(termsOf([{ of: 'injuries', amount: injuries }], boonsOn(play, target, 'injuries', strike)))
      : 0;
  const piece = play.state.pieces[target];
  const most = attackIn(play, strike)?.features.has('merciful')
    ? statOf(play, target, 'tuf') - 1 - piece.injuries - piece.queued
    : Infinity;
  return Math.max(0, Math.min(dealt, most));
}

function hitDoor(play: Play, strike: Strike): void {
  const { door, injuries } = strike;
  if (injuries === 0) return;
  const holds = dentsOf(play.state, door) + injuries;
  play.events?.push({ type: 'injured', injuries, holds, queued: false, ...blowOf(play, strike) });
  dentDoor(play, door, holds);
}

export function applyStrike(play: Play, strike: Strike, index: number): void {
  const { state, table } = play;
  const { attacker, target, use, crit } = strike;
  if (target === NONE) return hitDoor(play, strike);
  const injuries = injuriesTaken(play, strike);
  injure(play, strike, injuries);
  // What an attack's effects deal counts as dealt by the attack.
  state.strikes = state.strikes.map((other, nth) =>
    nth === index
      ? { ...other, injuries }
      : nth < index && isSequelOf(other, strike)
        ? { ...other, injuries: other.injuries + injuries }
        : other,
  );

  const attack = attackIn(play, strike);
  const riders = attack
    ? [...(injuries > 0 ? attack.onInjury : []), ...attack.onHit, ...(crit ? attack.onCrit : [])]
    : [table.scripts.list(strike.onHit)];
  // What an ability deals in the course of a strike waits for that strike's check, which takes its target first.
  const waits = strike.cause === 'ability' && state.stack.some(({ kind }) => kind === 'reckon');
  const check: Frame = { kind: 'reckon', first: attacker === NONE ? [target] : [target, attacker] };
  schedule(
    play,
    ...riders.flatMap((effects) => running(play, effects, { use, target, strike: index })),
    ...(injuries > 0
      ? [...drawBlood(play, attacker, target), ...answeringStrike(play, index, 'injured')]
      : []),
    ...answeringStrike(play, index, 'struck'),
    ...(waits ? [] : [check]),
  );
}
