// What a list of effects is worth. Abilities are known by what they do and never by name, so an author's own are used too.
import type { Effect } from '../../../generated/skirmish';
import { allHold } from '../../abilities/conditions';
import { type Context, recipientOf } from '../../abilities/context';
import { anyMatters } from '../../abilities/effects';
import { feintCost } from '../../abilities/effects/harming';
import { asSequelOf } from '../../attacks/sequels';
import { strikeOf } from '../../attacks/strikes';
import type { EffectOf } from '../../content/vocabulary';
import { STATUSES } from '../../content/vocabulary';
import { FACES } from '../../rules/dice';
import { capacityOf, type Pool } from '../../rules/pools';
import { contestBonus, sumOf } from '../../rules/stats';
import type { Outlook } from '../outlook';
import { answerWorth, boonWorth, negationWorth, rerollWorth, swapWorth } from './answers';
import { strikeWorth } from './blows';
import { abyssWorth, moveWorth } from './places';
import { countersWorth, enduranceWorth, harm, isInTheFray, manaPrice } from './prices';
import { terrainWorth, wreckWorth } from './reshaping';
import { mirroredWorth, warpWorth } from './warping';

/** With the square that was picked, for an ability that picks one. */
export interface Occasion extends Context {
  readonly cell?: number;
  /** The square that the user would move to first. */
  readonly from?: number;
}

type Appraiser<Type extends Effect['type']> = (
  outlook: Outlook,
  effect: EffectOf<Type>,
  occasion: Occasion,
  recipient: number,
) => number;

function poolWorth(outlook: Outlook, piece: number, pool: Pool, wanted: number): number {
  const held = outlook.state.pieces[piece][pool];
  const change = Math.max(-held, Math.min(wanted, capacityOf(outlook, piece, pool) - held));
  // The first points of Mana bring a character's skills back.
  const hunger = change > 0 ? 1 + 1 / (1 + held) : 1;
  const worth =
    pool === 'mana' ? change * hunger * manaPrice(outlook, piece) : enduranceWorth(outlook, piece, change);
  // A pool is the more use in a fight, and a gain must outweigh the price of the same points.
  return outlook.favour(piece) * worth * (isInTheFray(outlook, piece) ? outlook.tastes.drain : 1);
}

function branchWorth(
  outlook: Outlook,
  effect: EffectOf<'roll' | 'contest'>,
  occasion: Occasion,
  chance: number,
): number {
  return (
    chance * effectsWorth(outlook, effect.success, occasion) +
    (1 - chance) * effectsWorth(outlook, effect.failure, occasion)
  );
}

const facesOver = (least: number): number => Math.max(0, Math.min(FACES, FACES - least));

function contestChance(lead: number): number {
  let wins = 0;
  for (let other = 1; other <= FACES; other++) wins += facesOver(other - lead);
  return wins / FACES ** 2;
}

/** Of hindering whoever a moment is about. */
function hindrance(outlook: Outlook, { moment }: Occasion): number {
  const piece = outlook.state.pieces[moment!.subject];
  if (!piece) return 0;
  const { nuisance } = outlook.tastes;
  return -outlook.favour(piece.index) * (nuisance + 0.1 * outlook.stakes[piece.index].carried);
}

const APPRAISERS: { readonly [Type in Effect['type']]: Appraiser<Type> } = {
  attack: (outlook, effect, occasion) => answerWorth(outlook, effect, occasion),
  hit(outlook, { pow = 0, plus, damage = 'mundane', onHit }, occasion, target) {
    const { user: attacker } = occasion;
    const strike = strikeOf('ability', {
      ...{ attacker, target, damage, status: 'hit' },
      pow: pow + sumOf(outlook, plus, attacker, target),
      onHit: outlook.table.scripts.nameOf(onHit),
    });
    const attack = occasion.strike?.target === target && occasion.strike.attack ? occasion.strike : null;
    return strikeWorth(outlook, attack ? asSequelOf(attack, strike) : strike, occasion);
  },
  injure: (outlook, { amount }, _, recipient) =>
    harm(outlook, recipient, amount) + mirroredWorth(outlook, recipient, amount),
  heal: (outlook, { amount }, _, recipient) => harm(outlook, recipient, -amount),
  slay: (outlook, _effect, _, recipient) => harm(outlook, recipient, Infinity),
  'pain-warp': (outlook, _, { user }, recipient) => warpWorth(outlook, user, recipient),
  feint(outlook, _, { user }, recipient) {
    const { endurance, mana } = feintCost(outlook, user, recipient);
    return (
      poolWorth(outlook, recipient, 'endurance', -endurance) + poolWorth(outlook, recipient, 'mana', -mana)
    );
  },
  pool(outlook, { how, pool, amount = 0, plus }, { user }, recipient) {
    const size = Math.max(0, amount + sumOf(outlook, plus, user, recipient));
    const stolen = Math.min(size, outlook.state.pieces[recipient][pool]);
    return (
      poolWorth(outlook, recipient, pool, how === 'gain' ? size : -size) +
      (how === 'steal' ? poolWorth(outlook, user, pool, stolen) : 0)
    );
  },
  'add-counter': (outlook, { counter, amount = 1 }, _, recipient) =>
    outlook.favour(recipient) * countersWorth(outlook, recipient, counter, amount),
  'remove-counter': (outlook, { counter }, _, recipient) =>
    outlook.favour(recipient) *
    (counter ? [counter] : STATUSES).reduce(
      (sum, each) => sum + countersWorth(outlook, recipient, each, -Infinity),
      0,
    ),
  modify: (outlook, effect, occasion, recipient) => boonWorth(outlook, effect, occasion, recipient),
  grant: (outlook, effect, occasion, recipient) => boonWorth(outlook, effect, occasion, recipient),
  immune: () => 0,

  negate: (outlook, _, { moment }) => negationWorth(outlook, moment!),
  reroll: (outlook, _, { moment }) => rerollWorth(outlook, moment!),
  swap: (outlook, _, occasion, recipient) => swapWorth(outlook, occasion, recipient),
  stop: (outlook, _, occasion) => hindrance(outlook, occasion),
  // In the last turn it is better to go late.
  delay: (outlook, _, occasion) => (outlook.turnsLeft > 0 ? 1.5 : -1) * hindrance(outlook, occasion),
  plan: (outlook, _, { user }) =>
    isInTheFray(outlook, user) && outlook.state.sides[outlook.table.members[user].side].planned === 0
      ? outlook.favour(user) * outlook.tastes.plan
      : 0,

  move: (outlook, effect, _, recipient) => moveWorth(outlook, effect, recipient),
  push: (outlook, _effect, _, recipient) =>
    -outlook.favour(recipient) * (outlook.tastes.nuisance + 0.5 * outlook.stakes[recipient].ground),
  face: (outlook, _effect, _, recipient) => -0.2 * outlook.favour(recipient) * outlook.tastes.nuisance,
  'to-reserves': (outlook, _effect, _, recipient) =>
    -outlook.favour(recipient) * (outlook.tastes.nuisance + outlook.stakes[recipient].ground),
  redeploy: () => 0,
  terrain: (outlook, effect, { user }) => terrainWorth(outlook, effect, user),
  wreck: (outlook, _, occasion) => wreckWorth(outlook, occasion),
  abyss: (outlook, effect, occasion) => abyssWorth(outlook, effect, occasion),
  // It lands in the next turn, when some will have stepped aside.
  meteor: (outlook, { effects }, occasion) =>
    outlook.turnsLeft > 0 && !outlook.state.sides[outlook.side].meteor
      ? 0.6 * effectsWorth(outlook, effects, occasion)
      : 0,

  roll(outlook, effect, occasion) {
    const bonus = sumOf(outlook, effect.plus, occasion.user, occasion.target);
    return branchWorth(outlook, effect, occasion, facesOver(effect.atLeast - bonus - 1) / FACES);
  },
  contest(outlook, effect, occasion, recipient) {
    const lead =
      contestBonus(outlook, occasion.user, effect.stat) - contestBonus(outlook, recipient, effect.stat);
    return branchWorth(outlook, effect, occasion, contestChance(lead));
  },
  if: (outlook, { conditions, success, failure }, occasion) =>
    effectsWorth(outlook, allHold(outlook, conditions, occasion) ? success : failure, occasion),
  choose(outlook, { choices }, occasion) {
    const favour = outlook.favour(occasion.user);
    return (
      favour * Math.max(...choices.map(({ effects }) => favour * effectsWorth(outlook, effects, occasion)))
    );
  },
};

export function effectsWorth(
  outlook: Outlook,
  effects: readonly Effect[] | undefined,
  occasion: Occasion,
): number {
  let worth = 0;
  for (const effect of effects ?? []) {
    if (!anyMatters(outlook, [effect], occasion)) continue;
    const appraise = APPRAISERS[effect.type] as Appraiser<Effect['type']>;
    worth += appraise(outlook, effect, occasion, recipientOf(occasion, effect));
  }
  return worth;
}
