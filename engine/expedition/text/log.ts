import { capitalised, count, listOf, signed, withArticle } from '../../core/words';
import type { Challenge, TestKind } from '../../generated/expedition';
import type { Outcome } from '../../generated/expedition-choices';
import { type Card, DECK_NAMES, type DeckId } from '../content/decks';
import type { Power } from '../content/unit-cards';
import type { EventOf, ExpeditionEvent, TieBreak } from '../events';
import { JUMP_DISTANCE } from '../map/distances';
import { playerOf } from '../series';
import type { Boon } from '../state';
import { cardNamed, type Table, unitName } from '../table';
import { DURATIONS, STAT_NAMES } from './effect-text';
import { costText } from './power-text';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  victory: 'Victory',
  partial: 'Partial success',
  defeat: 'Defeat',
  timeout: 'Out of time',
};

const TIE_REASONS: Record<TieBreak, string> = {
  weaker: 'It picks the weaker.',
  'higher-die': 'The higher die goes first.',
  'in-the-way': 'There it blocks the way best.',
  'reading-order': 'Reading order breaks the tie.',
};

/** These changes are told by the event that comes with them. */
const SILENT_CAUSES = ['price', 'cost', 'boost', 'referee'];

export function cardIn(table: Table, deck: DeckId, id: string): Card {
  return table.decks[deck].cards.find((card) => card.id === id)!;
}

export function challengeNamed(table: Table, id: string): Challenge {
  return (cardIn(table, 'wilderness-challenge', id) ?? cardIn(table, 'dungeon-challenge', id)).challenge!;
}

export function powerNamed(table: Table, unit: string, id: string): Power {
  return cardNamed(table, unit).powers.find((power) => power.id === id)!;
}

/** "to hit Wolf" */
export function testPurpose(table: Table, { kind, subject }: { kind: TestKind; subject: string }): string {
  if (kind === 'hazard') return `to pass the hazard on ${subject}`;
  if (kind === 'attack') return `to hit ${unitName(table, subject)}`;
  if (kind === 'defence') return `to hold off ${unitName(table, subject)}`;
  return `for ${kind === 'challenge' ? challengeNamed(table, subject).name : subject}`;
}

export function boonText({ kind, amount, lasts }: Boon): string {
  const when = lasts === 'attack' ? 'this' : 'the next';
  if (kind === 'ignore-hazards') return 'ignores hazards this turn';
  if (kind === 'jump-any-die') return 'jumps with any die this turn';
  if (kind === 'test-bonus') return `has ${signed(amount)} on ${when} test`;
  if (kind === 'extra-damage') return `deals ${amount} more with ${when} blow`;
  if (kind === 'prevent-damage') return `takes ${amount} less from ${when} blow`;
  return `has ${signed(amount)} ${STAT_NAMES[kind]} ${DURATIONS[lasts]}`;
}

const diceText = (dice: readonly number[]): string => listOf(dice.map(String));
const distanceText = (distance: number): string =>
  distance >= JUMP_DISTANCE ? 'far off' : `${count(distance, 'tile')} away`;

function pursuitText(table: Table, event: EventOf<'pursue'>): string {
  const { unit, target, die, to, aim, tie, distance, overshoots } = event;
  const quarry = unitName(table, target);
  const nearest = overshoots
    ? `the full roll carries it past ${quarry}`
    : `as near ${quarry} as it can get, ${distanceText(distance)}`;
  const reason = {
    'attack-target': `that lands exactly on ${quarry}`,
    'attack-other': `it cannot land on ${quarry}, but can on another champion`,
    shortcut: `the jump is a shortcut toward ${quarry}`,
    nearest,
  }[aim];
  return `${unitName(table, unit)} takes the ${die} to ${to}: ${reason}.${tie ? ` ${TIE_REASONS[tie]}` : ''}`;
}

function moveText(name: string, { from, to, by, reasoned }: EventOf<'moved'>): string | null {
  if (reasoned || by === 'referee') return null;
  const verbs = {
    walk: from === 'outpost' ? 'sets out and walks to' : 'walks to',
    jump: 'jumps to',
    portal: 'steps out of the portal on',
    advance: 'takes the tile',
    push: 'is pushed to',
    swap: 'changes places, to',
    teleport: 'teleports to',
    retreat: 'retreats to',
    home: 'goes back to',
  };
  return `${name} ${verbs[by]} ${to === 'outpost' ? 'the outpost' : to}.`;
}

function idleText(table: Table, { unit, reason, dice }: EventOf<'idle'>): string {
  if (unit === null) return `No champion can move with ${diceText(dice)}.`;
  const name = unitName(table, unit);
  if (reason === 'stunned') return `${name} is stunned, and misses this turn.`;
  if (reason === 'no-target') return `${name} has no champion within reach, and waits.`;
  const automatic = table.mode !== 'versus' && cardNamed(table, unit).kind !== 'champion';
  return `${name} has no step${automatic ? ' toward its target' : ''} with the ${diceText(dice)}.`;
}

function changeText(name: string, { resource, amount, value, cause }: EventOf<'change'>): string | null {
  if (SILENT_CAUSES.includes(cause)) return null;
  if (cause === 'reroll') return `${name} spends 1 energy on a reroll.`;
  if (cause === 'attack')
    return `${name} takes ${-amount} damage${value > 0 ? `, and has ${value} health left` : ''}.`;
  const why = cause === 'rest' ? ' by resting' : cause === 'time' ? '' : ` (${cause})`;
  return `${name} ${amount < 0 ? 'loses' : 'gains'} ${Math.abs(amount)} ${resource}${why}.`;
}

function tokenText({ at, token, was }: EventOf<'token'>): string {
  if (token === null) return `The ${was} on ${at} is gone.`;
  return was
    ? `The ${was} on ${at} becomes ${withArticle(token)}.`
    : `${capitalised(withArticle(token))} now lies on ${at}.`;
}

export function describeEvent(table: Table, event: ExpeditionEvent): string | null {
  const name = 'unit' in event && event.unit !== null ? unitName(table, event.unit) : '';
  switch (event.type) {
    case 'turn': {
      const player =
        table.mode === 'solo' || (table.mode === 'coop' && event.side === 'opponents')
          ? null
          : playerOf(table, event.side, event.round);
      return `Round ${event.round}: the ${event.side}’ turn${player ? ` (${player})` : ''}.`;
    }
    case 'roll':
      return `${name ? `${name} rolls` : 'The champions roll'} ${diceText(event.rolled)}.`;
    case 'adjust':
      return event.from === null
        ? `${name} takes an extra ${event.to}.`
        : `${name} turns the ${event.from} into a ${event.to}.`;
    case 'activate':
    case 'step':
      return null;
    case 'idle':
      return idleText(table, event);
    case 'hunt': {
      const tie = {
        health: ' and weaker than another as near',
        order: ' and first in the party of those as near',
      };
      return `${name} hunts ${unitName(table, event.target)}, the nearest champion: ${distanceText(event.distance)}${event.tie ? tie[event.tie] : ''}.`;
    }
    case 'pursue':
      return pursuitText(table, event);
    case 'moved':
      return moveText(name, event);
    case 'halt':
      return event.blocked
        ? `The hazard on ${event.at} is occupied, so ${name} stays put.`
        : `The hazard stops ${name} there.`;
    case 'attack':
      return `${name} attacks ${unitName(table, event.target)}.`;
    case 'prevent':
      return event.all
        ? `${name} turns the whole blow aside.`
        : `${name} turns ${event.amount} damage aside.`;
    case 'stay':
      return `${name} stays ${event.at === 'outpost' ? 'at the outpost' : `on ${event.at}`}.`;
    case 'test':
      return `${name} needs ${event.rating} ${testPurpose(table, event)}.`;
    case 'test-roll':
      return `${name} has ${event.dice.join(' + ')} ${signed(event.bonus).replace(/\d/, ' $&')} = ${event.dice[0] + event.dice[1] + event.bonus}.`;
    case 'test-bonus':
      return event.cause === 'boost'
        ? `${name} spends 1 energy for +1.`
        : `${event.cause} gives ${signed(event.amount)} to the test.`;
    case 'test-result': {
      const story =
        event.kind === 'challenge'
          ? ` ${challengeNamed(table, event.subject)[event.passed ? 'success' : 'failure'].text}`
          : '';
      return `${name} ${event.passed ? 'passes' : 'fails'}, with ${event.total} against ${event.rating}.${story}`;
    }
    case 'change':
      return changeText(name, event);
    case 'defeated':
      return `${name} is ${cardNamed(table, event.unit).kind === 'champion' ? 'out' : 'defeated'}.`;
    case 'safe':
      return `${name} is safe.`;
    case 'shuffle':
      return `The ${DECK_NAMES[event.deck]} deck is reshuffled.`;
    case 'draw':
      return `${name} draws ${cardIn(table, event.deck, event.card).name} from the ${DECK_NAMES[event.deck]} deck.`;
    case 'discard':
      return `${name} puts ${cardIn(table, event.deck, event.card).name} aside.`;
    case 'token':
      return tokenText(event);
    case 'none-left':
      return event.of === 'room'
        ? 'No tile is free, so nothing appears.'
        : `No ${event.of} is left in the supply.`;
    case 'spawn':
      return `${name} appears on ${event.at}${event.displaced ? ', the nearest free tile' : ''}.`;
    case 'acquire': {
      const { kind, name: power, price } = powerNamed(table, event.unit, event.power);
      return kind === 'item'
        ? `${name} buys ${power} for ${price} gold.`
        : `${name} learns ${power} for ${price} experience.`;
    }
    case 'used': {
      const power = powerNamed(table, event.unit, event.power);
      return `${name} uses ${power.name}${costText(power) ? `, for ${costText(power)}` : ''}.`;
    }
    case 'boon':
      return `${name} ${boonText(event.boon)}.`;
    case 'stun':
      return `${name} will miss the next turn.`;
    case 'choice':
      return `${name} chooses ${event.text ? `“${event.text}”` : `option ${event.option}`}.`;
    case 'manual':
      return `${event.name}: ${event.text}`;
    case 'chain-limit':
      return `The chain of effects is too long, so the rest of ${event.name} is skipped.`;
    case 'referee':
      return `The referee ${event.text}.`;
    case 'ended':
      return `${OUTCOME_NAMES[event.outcome]}, with ${count(event.score, 'champion')} safe.`;
  }
}
