// Powers that fit the schema but could never act as written.
import { duplicateIds, type Located, located } from '../../core/toolkit/located';
import { error, pointer, type Problem, warning } from '../../core/problems';
import type { Champion, Effect, ExpeditionEpisode, Opponent } from '../../generated/expedition';
import { type Card, cardsNamedBy } from '../content/decks';
import { type Power, toPower } from '../content/unit-cards';
import { CONDITIONS } from '../editing/powers/condition-menu';
import { EFFECTS } from '../editing/powers/effect-menu';
import {
  afterTest,
  conditionFault,
  costFault,
  effectFault,
  ON_A_CARD,
  type Owner,
  type Setting,
  triggerFault,
} from '../editing/powers/faults';
import { POWER_LISTS } from '../editing/powers/power-edits';
import { RESOURCES } from '../state';

export type { Owner };

export function checkEffects(
  effects: readonly Effect[],
  name: string,
  path: string,
  setting: Setting = ON_A_CARD,
): Problem[] {
  return effects.flatMap((effect, index) => {
    const at = pointer(path, index);
    const fault = effectFault(effect, setting);
    if (fault)
      return warning(
        'idle-effect',
        at,
        `In “${name}”, “${EFFECTS[effect.type].label}” does nothing: ${fault}.`,
      );
    if (effect.type === 'choice') {
      return effect.options.flatMap((option, each) =>
        checkEffects(option.effects, name, pointer(at, 'options', each, 'effects'), setting),
      );
    }
    if (effect.type !== 'test') return [];
    return (['success', 'failure'] as const).flatMap((side) =>
      checkEffects(effect[side] ?? [], name, pointer(at, side), afterTest(setting)),
    );
  });
}

export function powersOf({ content, path }: Located<Champion | Opponent>, owner: Owner): Located<Power>[] {
  const lists = owner === 'champion' ? (['talents', 'abilities', 'items'] as const) : (['talents'] as const);
  return lists.flatMap((list) =>
    located(
      (content as Champion)[list]?.map((power) => toPower(power, POWER_LISTS[list])),
      pointer(path, list),
    ),
  );
}

export function checkPowersOf(unit: Located<Champion | Opponent>, owner: Owner): Problem[] {
  const powers = powersOf(unit, owner);
  return [
    ...duplicateIds(powers, `the talents, abilities and items of “${unit.content.name}”`),
    ...powers.flatMap(({ content, path }) => checkPower(content, owner, path)),
  ];
}

function checkPower(power: Power, owner: Owner, path: string): Problem[] {
  const { name, trigger, conditions, cost, effects } = power;
  const setting = { owner, trigger };
  const never = (why: string | null | undefined, ...keys: (string | number)[]): Problem[] =>
    why ? [warning('idle-power', pointer(path, ...keys), `“${name}” can never act: ${why}.`)] : [];
  const unpayable = RESOURCES.map((each) => (cost[each] ? costFault(each, setting) : null)).find(Boolean);
  return [
    ...checkEffects(effects, name, pointer(path, 'effects'), setting),
    ...never(effects.length === 0 ? 'it has no effects' : null, 'effects'),
    ...never(triggerFault(setting), 'trigger'),
    ...never(unpayable, 'cost'),
    ...conditions.flatMap((condition, index) => {
      // A limit on a power that is always on is an error, below.
      const fault = condition.type === 'once' ? null : conditionFault(condition, setting);
      return never(
        fault && `“${CONDITIONS[condition.type].label}” cannot be met, since ${fault}`,
        'conditions',
        index,
      );
    }),
    ...(trigger === 'always' ? standingErrors(power, path) : []),
  ];
}

/** These would print a card that promises something other than what is played. */
function standingErrors({ name, conditions, cost, effects, usedUp }: Power, path: string): Problem[] {
  const refuse = (why: string): Problem[] => [
    error('bad-standing-power', path, `“${name}” is always on, so ${why}.`),
  ];
  if (usedUp || RESOURCES.some((each) => cost[each]) || conditions.some(({ type }) => type === 'once')) {
    return refuse('it cannot have a cost, be used up, or be limited to once');
  }
  const movesLimit = effects.some((effect) => effect.type === 'stat' && effect.stat.startsWith('max-'));
  return movesLimit && conditions.length > 0 ? refuse('it can change a maximum only without conditions') : [];
}

function allPowersIn(episode: ExpeditionEpisode): Located<Power>[] {
  return [
    ...located(episode.champions, '/champions').flatMap((unit) => powersOf(unit, 'champion')),
    ...located(episode.opponents, '/opponents').flatMap((unit) => powersOf(unit, 'opponent')),
  ];
}

/** The conditions that wait for a card which does not exist, or not in the deck that they name. */
export function checkNamedCards(episode: ExpeditionEpisode): Problem[] {
  const cardsIn = new Map<string | undefined, Map<string, Card>>();
  return allPowersIn(episode).flatMap(({ content: { name, conditions }, path }) =>
    conditions.flatMap((condition, index) => {
      if (condition.type !== 'card' || condition.card === undefined) return [];
      if (!cardsIn.has(condition.deck)) cardsIn.set(condition.deck, cardsNamedBy(episode, condition.deck));
      if (cardsIn.get(condition.deck)!.has(condition.card)) return [];
      return warning(
        'unknown-card',
        pointer(path, 'conditions', index, 'card'),
        `“${name}” can never act: there is no card “${condition.card}”${condition.deck ? ' for that deck' : ''}.`,
      );
    }),
  );
}
