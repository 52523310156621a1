// All that never changes during a game.
import { groupedBy } from '../core/lists';
import type { Setup } from '../core/ruleset';
import type {
  Battlegroup,
  Immunity,
  Modifiable,
  Quality,
  Scenario,
  SkirmishEpisode,
  Trigger,
} from '../generated/skirmish';
import { type Attack, attackOf, NORMAL_ATTACK } from './content/attack';
import { isConstant, type Profile, profileOf } from './content/profile';
import { type Deployment, DEPLOYMENTS, lastTurnOf, type SettledRules } from './content/rules';
import { NO_SCRIPT, Scripts } from './content/scripts';
import { type Ability, type EffectOf, STATS } from './content/vocabulary';
import type { Board } from './map/board';
import { type Change, type Ground, groundsOn } from './map/ground';

export const MODES = ['battle'] as const;
export const SEATS = ['red', 'blue'] as const;

/** What an ability can change about a character. */
export type Aspect = Modifiable | Quality | `immune-${Immunity}`;

/** One change to an aspect, by the ability with the id `by`. A quality or an immunity is an amount of 1. */
export interface Boon {
  readonly by: string;
  readonly aspect: Aspect;
  readonly how: 'add' | 'set' | 'cap';
  readonly amount: number;
}

export interface Member extends Profile {
  /** Among the members of both sides, and so of its piece in a state. */
  readonly index: number;
  /** Such as `red:knight`. */
  readonly id: string;
  readonly side: number;
  /** The qualities and immunities that it always has. */
  readonly innate: ReadonlySet<Aspect>;
}

export interface Listener {
  readonly owner: number;
  readonly ability: Ability;
}

/** What a table is laid from. */
export interface Makings {
  readonly setup: Setup;
  readonly episode: SkirmishEpisode;
  readonly scenario: Scenario;
  readonly rules: SettledRules;
  readonly board: Board;
  /** By side, in the order of SEATS. */
  readonly battlegroups: readonly Battlegroup[];
}

export interface Table extends Makings {
  readonly deployment: Deployment;
  readonly lastTurn: number;
  readonly members: readonly Member[];
  readonly abilities: ReadonlyMap<string, Ability>;
  readonly scripts: Scripts;
  readonly listeners: ReadonlyMap<Trigger, readonly Listener[]>;
  /** The passive changes that are not in a member's stats or innate: auras, and those with conditions. */
  readonly passives: ReadonlyMap<Aspect, readonly (Listener & { readonly boon: Boon })[]>;
  groundOf(changes: readonly Change[]): Ground;
  /** `effect` names an attack effect, and is NO_SCRIPT for a normal attack. */
  attackOf(member: number, effect: string, weapon: number): Attack;
}

export function boonOf(by: string, effect: EffectOf<'modify' | 'grant' | 'immune'>): Boon {
  if (effect.type === 'modify')
    return { by, aspect: effect.stat, how: effect.how ?? 'add', amount: effect.amount };
  return {
    by,
    aspect: effect.type === 'grant' ? effect.quality : `immune-${effect.to}`,
    how: 'add',
    amount: 1,
  };
}

function passiveBoons({ id, triggers, effects }: Ability): Boon[] {
  if (!triggers.includes('passive')) return [];
  return effects.flatMap((each) =>
    each.type === 'modify' || each.type === 'grant' || each.type === 'immune' ? boonOf(id, each) : [],
  );
}

function membersOf({ episode, battlegroups }: Makings): Member[] {
  return battlegroups
    .flatMap(({ characters }, side) =>
      characters.map((character) => ({ ...profileOf(episode, character), side })),
    )
    .map((profile, index) => ({
      ...profile,
      index,
      id: `${SEATS[profile.side]}:${profile.character.id}`,
      innate: new Set(
        profile.abilities
          .filter(isConstant)
          .flatMap(passiveBoons)
          .map(({ aspect }) => aspect),
      ),
    }));
}

function attacksOn(members: readonly Member[], scripts: Scripts): Table['attackOf'] {
  const known = members.map(() => new Map<string, Record<number, Attack>>());
  return (member, effect, weapon) => {
    if (!known[member].has(effect)) known[member].set(effect, {});
    const content = effect === NO_SCRIPT ? NORMAL_ATTACK : (scripts.effect(effect) as EffectOf<'attack'>);
    return (known[member].get(effect)![weapon] ??= attackOf(members[member], content, weapon));
  };
}

export function tableOf(makings: Makings): Table {
  const { rules, board } = makings;
  const members = membersOf(makings);
  const scripts = new Scripts(members);
  const owned = members.flatMap(({ index, abilities }) =>
    abilities.map((ability) => ({ owner: index, ability })),
  );
  const isOnSheet = (ability: Ability, { aspect, how }: Boon): boolean =>
    isConstant(ability) && how === 'add' && STATS.some((stat) => stat === aspect);
  const passives = owned.flatMap((each) =>
    passiveBoons(each.ability).flatMap((boon) => (isOnSheet(each.ability, boon) ? [] : { ...each, boon })),
  );
  const listening = owned.flatMap((each) =>
    [...new Set(each.ability.triggers)].map((trigger) => ({ ...each, trigger })),
  );
  return {
    ...makings,
    deployment: DEPLOYMENTS[rules.objective],
    lastTurn: lastTurnOf(rules, !board.isOpen),
    members,
    abilities: new Map(owned.map(({ ability }) => [ability.id, ability])),
    scripts,
    listeners: groupedBy(listening, ({ trigger }) => trigger),
    passives: groupedBy(passives, ({ boon }) => boon.aspect),
    groundOf: groundsOn(board, rules),
    attackOf: attacksOn(members, scripts),
  };
}

/** A side's index, or −1 for an onlooker. */
export const sideNamed = (seat: string | null): number => SEATS.findIndex((each) => each === seat);

export const membersOn = ({ members }: Table, side: number): Member[] =>
  members.filter((member) => member.side === side);
