// What the bots work out once for a table, from the character sheets and the map.
import type { ActionOf } from '../actions';
import { aimedAttack } from '../abilities/aiming';
import { costOf } from '../abilities/using';
import { injuriesFor, rollToHit } from '../attacks/sums';
import type { Attack } from '../content/attack';
import { effectsIn, isReaction } from '../content/vocabulary';
import type { Ground } from '../map/ground';
import { deedsOf, intentOf } from '../rules/activation';
import { FACES } from '../rules/dice';
import type { Play } from '../rules/play';
import type { Member, Table } from '../table';
import { CHARACTER, TASTES, type Tastes } from './tastes';
import { type Legs, Ways } from './ways/ways';

/** An attack or an ability that a character has as an action. */
export interface Talent {
  readonly action: ActionOf<'attack' | 'use'>;
  readonly attack: Attack | null;
  readonly endurance: number;
  readonly mana: number;
}

export interface Dossier {
  readonly worth: number;
  readonly legs: Legs;
  /** The movement that it can keep up, turn after turn. */
  readonly stride: number;
  readonly talents: readonly Talent[];
  readonly spendsMana: boolean;
  readonly reacts: boolean;
  readonly redeploys: boolean;
  /** The spaces at which it strikes, and whether it shoots to do so. */
  readonly range: number;
  readonly shoots: boolean;
  /** By target: the injuries that it can expect to deal in an activation. */
  readonly bite: readonly number[];
}

/** An attack with no reach counts as having this. */
const FAR = 8;

function injuriesExpected(play: Play, { stats }: Member, attack: Attack, target: Member): number {
  if (attack.features.has('no-damage')) return attack.onHit.length > 0 ? 0.3 : 0;
  const needs = rollToHit(play, target.stats.def - stats.att - attack.weaponAtt - attack.abilityAtt);
  const pow = attack.plus.reduce(
    (sum, measure) => sum + (measure === 'injuries' || measure === 'target-mana' ? 0 : stats[measure]),
    attack.weaponPow + attack.abilityPow,
  );
  let injuries = 0;
  for (let die = 1; die <= FACES; die++) injuries += injuriesFor(play, die + pow - target.stats.armor);
  return ((attack.features.has('auto-hit') ? FACES : FACES + 1 - needs) * injuries) / FACES ** 2;
}

/** Its best attack, and most of a second if its Endurance pays for one. */
function biteOf(play: Play, member: Member, talents: readonly Talent[], target: Member): number {
  const blows = talents.flatMap(({ attack, endurance }) => {
    if (!attack) return [];
    const blow = { endurance, injuries: injuriesExpected(play, member, attack, target) };
    return attack.features.has('multiattack') ? [blow, blow] : [blow];
  });
  const [first, second] = blows.sort((a, b) => b.injuries - a.injuries);
  const affordsBoth = second && first.endurance + second.endurance <= member.stats.end + 1;
  return (first?.injuries ?? 0) + (affordsBoth ? 0.6 * second.injuries : 0);
}

function dossierOf(play: Play, member: Member): Dossier {
  const { members, rules } = play.table;
  const { index, points, stats, abilities, innate } = member;
  const mean = members.reduce((sum, each) => sum + each.points, 0) / members.length;
  const talents = deedsOf(play, index).map((action) => ({
    action,
    attack: aimedAttack(play, intentOf(action)),
    ...costOf(play, intentOf(action)),
  }));
  const attacks = talents.flatMap(({ attack }) => (attack?.features.has('no-damage') ? [] : (attack ?? [])));
  const reaches = attacks.map(({ kind, area, reach }) =>
    kind === 'area' ? area!.size : Math.min(reach, FAR),
  );
  return {
    worth: CHARACTER * (mean > 0 ? 0.25 + (0.75 * points) / mean : 1),
    legs: { flies: innate.has('flight'), leaps: innate.has('leaping') },
    stride: Math.max(1, stats.move * (stats.end >= rules.runCost ? rules.runFactor : 1)),
    talents,
    spendsMana: abilities.some(({ mana }) => mana),
    reacts: abilities.some(isReaction),
    redeploys: abilities.flatMap(effectsIn).some(({ type }) => type === 'redeploy'),
    range: Math.max(1, ...reaches),
    shoots: attacks.some(({ kind }) => kind === 'ranged'),
    bite: members.map((target) => biteOf(play, member, talents, target)),
  };
}

export class Lore {
  readonly table: Table;
  readonly dossiers: readonly Dossier[];
  private readonly ways = new WeakMap<Ground, Ways>();
  private readonly goals = new Map<number | string, readonly number[]>();

  /** Any position of the table will do. */
  constructor(
    play: Play,
    readonly tastes: Tastes = TASTES,
  ) {
    this.table = play.table;
    this.dossiers = play.table.members.map((member) => dossierOf(play, member));
  }

  waysOn(play: Play, ground: Ground): Ways {
    let ways = this.ways.get(ground);
    if (!ways) this.ways.set(ground, (ways = new Ways(play, ground)));
    return ways;
  }

  /** The same list for the same name, by which its roads are found again. A cell names itself. */
  goal(name: number | string, find = (): readonly number[] => [name as number]): readonly number[] {
    let goal = this.goals.get(name);
    if (!goal) this.goals.set(name, (goal = find()));
    return goal;
  }
}
