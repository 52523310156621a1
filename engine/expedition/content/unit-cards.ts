import type {
  Ability,
  Champion,
  Condition,
  Cost,
  Effect,
  ExpeditionEpisode,
  Item,
  Opponent,
  Reward,
  Talent,
  Tier,
  Trigger,
} from '../../generated/expedition';
import type { SettledRules } from './rules';

export type PowerKind = 'talent' | 'ability' | 'item';

/** The episode that a unit is from. */
type Home = Pick<ExpeditionEpisode, 'id' | 'events' | 'challenges'>;

/** One that names a card of the author's own also has what that card is called, for the power's text. */
export type PowerCondition = Condition & { readonly cardName?: string };

/** A talent, an ability or an item, with its defaults filled in. */
export interface Power {
  readonly id: string;
  readonly name: string;
  readonly kind: PowerKind;
  readonly emblem?: string;
  readonly flavour?: string;
  readonly trigger: Trigger;
  readonly conditions: readonly PowerCondition[];
  readonly cost: Cost;
  readonly effects: readonly Effect[];
  /** Its owner is asked before it acts. */
  readonly optional: boolean;
  readonly usedUp: boolean;
  /** In experience for an ability, in gold for an item. */
  readonly price: number;
}

export type UnitKind = 'champion' | Tier | 'minion';

/** What is printed on the card of a champion, an opponent or the minions. */
export interface UnitCard {
  /** `episode/id` for a guest from another episode. */
  readonly id: string;
  /** The episode that holds its art. */
  readonly episode: string;
  readonly kind: UnitKind;
  readonly name: string;
  readonly epithet?: string;
  readonly description?: string;
  readonly emblem?: string;
  readonly art?: string;
  /** A picture of the whole front. */
  readonly face?: string;
  readonly colour?: string;
  readonly health: number;
  readonly energy: number;
  readonly skill: number;
  readonly damage: number;
  readonly rating: number;
  readonly dice: number;
  readonly reward: Reward;
  /** Talents, then abilities, then items. */
  readonly powers: readonly Power[];
}

function withCardName(condition: Condition, home: Home | undefined): PowerCondition {
  if (condition.type !== 'card' || !home) return condition;
  const { challenges = [], events = [] } = home;
  const cards =
    condition.deck === 'challenge' ? challenges : condition.deck ? events : [...challenges, ...events];
  const cardName = cards.find(({ id }) => id === condition.card)?.name;
  return cardName ? { ...condition, cardName } : condition;
}

export function toPower(content: Talent | Ability | Item, kind: PowerKind, home?: Home): Power {
  const { id, name, emblem, flavour, trigger, cost = {}, effects } = content;
  const conditions = (content.conditions ?? []).map((condition) => withCardName(condition, home));
  const usedUp = kind === 'item' && (content as Item).usedUp === true;
  const costs = Boolean(cost.energy || cost.gold || cost.experience || cost.health);
  const optional = trigger !== 'always' && (content.optional === true || costs || usedUp);
  const price = kind === 'talent' ? 0 : (content as Ability).price;
  return { id, name, kind, emblem, flavour, trigger, conditions, cost, effects, optional, usedUp, price };
}

const toPowers = (list: Talent[] | undefined, kind: PowerKind, home: Home): Power[] =>
  (list ?? []).map((each) => toPower(each, kind, home));

/** Gives every card the same fields in the same order, which keeps the rules' reading of them fast. */
function unitCard(
  id: string,
  episode: string,
  kind: UnitKind,
  printed: Partial<Omit<UnitCard, 'id' | 'kind'>> & Pick<UnitCard, 'name' | 'health'>,
): UnitCard {
  const { name, epithet, description, emblem, art, face, colour, health } = printed;
  const { energy = 0, skill = 0, damage = 1, rating = 0, dice = 0, reward = {}, powers = [] } = printed;
  return {
    id,
    episode,
    kind,
    name,
    epithet,
    description,
    emblem,
    art,
    face,
    colour,
    health,
    energy,
    skill,
    damage,
    rating,
    dice,
    reward,
    powers,
  };
}

export function championCard(champion: Champion, id: string, home: Home): UnitCard {
  const { talents, abilities, items } = champion;
  const powers = [
    ...toPowers(talents, 'talent', home),
    ...toPowers(abilities, 'ability', home),
    ...toPowers(items, 'item', home),
  ];
  return unitCard(id, home.id, 'champion', { ...champion, rating: 0, dice: 0, powers });
}

export function opponentCard(opponent: Opponent, id: string, home: Home): UnitCard {
  const powers = toPowers(opponent.talents, 'talent', home);
  return unitCard(id, home.id, opponent.tier, { ...opponent, energy: 0, skill: 0, powers });
}

export function minionCard({ minion }: SettledRules, episode: string): UnitCard {
  return unitCard('minion', episode, 'minion', { ...minion, energy: 0, skill: 0, dice: 1, powers: [] });
}

/** The number of a minion such as minion-3, or null for any other unit. */
export function minionNumber(id: string): number | null {
  const match = /^minion-(\d+)$/.exec(id);
  return match ? Number(match[1]) : null;
}
