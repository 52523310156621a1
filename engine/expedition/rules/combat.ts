import { type Frame, pending, type TestPlan } from '../frames';
import { fire } from '../powers/fire';
import { dropBoons, spendBoons, statOf } from '../powers/stats';
import { OUT, OUTPOST, type Unit } from '../state';
import { unitName } from '../table';
import { decidedOutcome, endIfDecided } from './ending';
import { moveUnit } from './moving';
import { type Play, type Procedure, schedule } from './play';
import { change } from './resources';
import { traveller } from './steps';
import { tokenAt } from './tokens';
import { cardOf, isChampion, placeName, unitAt, unitInPlay } from './units';

/** A champion's test to hit an enemy, or to hold it off. */
export function testAgainst(play: Play, champion: Unit, enemy: Unit, kind: 'attack' | 'defence'): TestPlan {
  const rating = statOf(play, enemy, 'rating', { other: champion.id, test: kind });
  const [attacker, target] = kind === 'attack' ? [champion, enemy] : [enemy, champion];
  const strike: Frame = { kind: 'blow', unit: attacker.id, target: target.id };
  const [onPass, onFail] = kind === 'attack' ? [strike, null] : [null, strike];
  return { unit: champion.id, kind, subject: enemy.id, enemy: enemy.id, rating, onPass, onFail };
}

export const attack: Procedure<'attack'> = {
  proceed(play, frame) {
    const attacker = traveller(play, frame);
    const target = unitInPlay(play, frame.target);
    if (!attacker || target?.at !== frame.step.to) return;
    if (isChampion(attacker)) {
      schedule(play, { kind: 'begin-test', plan: testAgainst(play, attacker, target, 'attack') });
    } else if (tokenAt(play.state, target.at) === 'settlement') {
      schedule(play, { kind: 'begin-test', plan: testAgainst(play, target, attacker, 'defence') });
    } else {
      schedule(play, { kind: 'blow', unit: attacker.id, target: target.id });
    }
  },
};

export const blow: Procedure<'blow'> = {
  proceed(play, frame) {
    const target = unitInPlay(play, frame.target);
    if (!target || !unitInPlay(play, frame.unit)) return;
    schedule(play, { kind: 'wound', unit: frame.unit, target: target.id, at: target.at });
    fire(play, target, 'attacked', { other: frame.unit, test: null });
  },
};

export const wound: Procedure<'wound'> = {
  proceed(play, frame) {
    const attacker = unitInPlay(play, frame.unit);
    const target = unitInPlay(play, frame.target);
    // A power may have felled the attacker, or carried the target out of the way.
    if (!attacker || target?.at !== frame.at) return;
    const onTarget = { other: target.id, test: null };
    const force =
      statOf(play, attacker, 'damage', onTarget) + spendBoons(play, attacker, 'extra-damage', onTarget);
    const prevented = Math.min(
      force,
      spendBoons(play, target, 'prevent-damage', { other: attacker.id, test: null }),
    );
    if (prevented > 0)
      play.events?.push({ type: 'prevent', unit: target.id, amount: prevented, all: prevented === force });
    if (prevented > 0 && prevented === force) return;

    // Scheduled from last to first: a fall comes before the attacker's powers, and those before the retreat.
    if (isChampion(target) && play.table.rules.struck === 'retreat') {
      schedule(play, { kind: 'retreat', unit: target.id, from: target.at });
    }
    fire(play, attacker, 'hit', onTarget);
    change(play, target, 'health', prevented - force, 'attack', attacker.id);
  },
};

export const retreat: Procedure<'retreat'> = {
  proceed(play, frame) {
    const champion = unitInPlay(play, frame.unit);
    if (champion?.at === frame.from) moveUnit(play, champion, [OUTPOST], 'retreat');
  },
};

/** The end of an attack: the attacker takes the tile if it has come free. */
export const advance: Procedure<'advance'> = {
  proceed(play, frame) {
    const { table, state, events } = play;
    for (const champion of state.champions) dropBoons(champion, 'attack');
    for (const enemy of state.enemies) dropBoons(enemy, 'attack');
    if (state.turn === 'opponents') {
      state.quarry = null;
      if (table.rules.stopAfterAttack) state.dice = [];
    }
    const attacker = traveller(play, frame);
    if (!attacker) return;
    if (!unitAt(state, frame.step.to)) moveUnit(play, attacker, frame.step.route, 'advance');
    else events?.push({ type: 'stay', unit: attacker.id, at: placeName(table, attacker.at) });
  },
};

/** A unit is at 0 health, and its last powers have had their chance to save it. */
export const fall: Procedure<'fall'> = {
  proceed(play, frame) {
    const fallen = unitInPlay(play, frame.unit);
    if (!fallen || fallen.health > 0) return;
    const by = unitInPlay(play, frame.by);
    const victor = by && isChampion(by) !== isChampion(fallen) ? by : undefined;
    play.events?.push({
      type: 'defeated',
      unit: fallen.id,
      at: placeName(play.table, fallen.at),
      by: victor?.id ?? null,
    });
    schedule(play, { kind: 'leave', unit: fallen.id });
    if (!victor) return;
    const { gold = 0, experience = 0 } = cardOf(play, fallen).reward;
    const cause = unitName(play.table, fallen.id);
    change(play, victor, 'gold', gold, cause);
    change(play, victor, 'experience', experience, cause);
    fire(play, victor, 'defeating', { other: fallen.id, test: null });
  },
};

export function removeUnit(play: Play, unit: Unit): void {
  const { state } = play;
  if (isChampion(unit)) {
    unit.at = OUT;
    unit.health = 0;
    // The blow that ends the game is still a whole attack, so the attacker takes the tile first.
    const attacking = pending(state.stack, 'advance');
    if (attacking && state.turn === 'opponents' && decidedOutcome(play)) advance.proceed(play, attacking);
    endIfDecided(play);
  } else {
    state.enemies.splice(state.enemies.indexOf(unit), 1);
  }
}

export const leave: Procedure<'leave'> = {
  proceed(play, frame) {
    const unit = unitInPlay(play, frame.unit);
    if (unit) removeUnit(play, unit);
  },
};
