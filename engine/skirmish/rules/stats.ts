// A character's numbers and qualities as they are now, with auras and all that abilities have changed.
import type { Immunity, Measure, Quality, Stat } from '../../generated/skirmish';
import { allHold } from '../abilities/conditions';
import { isSelected } from '../abilities/selectors';
import { type Term, totalOf } from '../events';
import { NONE, type Strike } from '../state';
import type { Aspect, Boon, Listener } from '../table';
import { isStanding } from './pieces';
import { groundOf, type Play } from './play';

/** A passive ability's range and conditions read stats too. They read them without such abilities, or it would never end. */
let isJudging = false;

function applies(play: Play, { owner, ability }: Listener, index: number, strike?: Strike): boolean {
  const { target: selector, conditions } = ability;
  if (selector ? !isStanding(play.state.pieces[owner]) : owner !== index) return false;
  const source = !strike ? NONE : strike.attacker === index ? strike.target : strike.attacker;
  isJudging = true;
  try {
    if (selector && !isSelected(play, owner, selector, index)) return false;
    return allHold(play, conditions, { user: owner, target: index, source, strike, moment: null });
  } finally {
    isJudging = false;
  }
}

/** In a strike, with what lasts for that alone. Two auras of a kind count once. */
export function boonsOn(play: Play, index: number, aspect: Aspect, strike?: Strike): Boon[] {
  const boons: Boon[] = [];
  if (!isJudging)
    for (const passive of play.table.passives.get(aspect) ?? []) {
      const isNew = !boons.some(({ by }) => by === passive.boon.by);
      if (isNew && applies(play, passive, index, strike)) boons.push(passive.boon);
    }
  for (const boon of play.state.pieces[index].boons) if (boon.aspect === aspect) boons.push(boon);
  for (const boon of strike?.boons ?? [])
    if (boon.aspect === aspect && boon.piece === index) boons.push(boon);
  return boons;
}

export function has(
  play: Play,
  index: number,
  aspect: Quality | `immune-${Immunity}`,
  strike?: Strike,
): boolean {
  return play.table.members[index].innate.has(aspect) || boonsOn(play, index, aspect, strike).length > 0;
}

/** Counters that it had before an aura made it immune do not hold it. */
export const isFleeing = (play: Play, index: number): boolean =>
  play.state.pieces[index].counters.flee > 0 && !has(play, index, 'immune-flee');

/** A number that is set keeps its bonuses and loses its penalties. Caps come last. Terms of 0 are left out, but for the first. */
export function termsOf(
  base: readonly Term[],
  boons: readonly Boon[],
  penalties: readonly Term[] = [],
): Term[] {
  const termOf = ({ by, amount }: Boon): Term => ({ of: 'ability', id: by, amount });
  const set = boons.findLast(({ how }) => how === 'set');
  const added = boons.filter(({ how }) => how === 'add').map(termOf);
  const terms = set
    ? [termOf(set), ...added.filter(({ amount }) => amount > 0)]
    : [...base, ...added, ...penalties];
  for (const cap of boons)
    if (cap.how === 'cap' && totalOf(terms) > cap.amount)
      terms.push({ ...termOf(cap), amount: cap.amount - totalOf(terms) });
  return terms.filter(({ amount }, nth) => nth === 0 || amount !== 0);
}

/** Without the modifiers of an attack. */
export function statOf(play: Play, index: number, stat: Stat): number {
  const amount = play.table.members[index].stats[stat];
  const boons = boonsOn(play, index, stat);
  if (boons.length === 0) return amount;
  const total = totalOf(termsOf([{ of: stat, amount }], boons));
  return stat === 'att' ? total : Math.max(total, stat === 'tuf' ? 1 : 0);
}

/** Whatever changes Att is a modifier of attacks, which a contest leaves out. */
export const contestBonus = (play: Play, index: number, stat: Stat): number =>
  stat === 'att' ? play.table.members[index].stats.att : statOf(play, index, stat);

/** Its own, or under Pain Warp those that it mirrors if they are more. */
export function injuriesOf({ state }: Play, index: number): number {
  const { injuries, warpedBy } = state.pieces[index];
  return Math.max(injuries, state.pieces[warpedBy]?.injuries ?? 0);
}

export function measureOf(play: Play, measure: Measure, user: number, target: number): number {
  if (measure === 'injuries') return injuriesOf(play, user);
  return measure === 'target-mana' ? (play.state.pieces[target]?.mana ?? 0) : statOf(play, user, measure);
}

export function sumOf(
  play: Play,
  measures: readonly Measure[] | undefined,
  user: number,
  target: number,
): number {
  return (measures ?? []).reduce((sum, measure) => sum + measureOf(play, measure, user, target), 0);
}

/** The level that it attacks from and is attacked on. */
export function levelOf(play: Play, index: number, cell = play.state.pieces[index].at): number {
  return groundOf(play).levels[cell] + Number(has(play, index, 'flight'));
}
