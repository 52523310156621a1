// Rules text is written from the data, so that a card and the game cannot disagree.
import { capitalised, count, listOf, signed, withArticle } from '../../core/words';
import type { Effect, Stat, Target } from '../../generated/expedition';
import { DECK_NAMES } from '../content/decks';
import type { AimedEffect, EffectOf } from '../frames';
import { targetOf } from '../powers/aimed-effects';

/** Whose card the text is on, and what the moment calls the other unit. */
export interface Voice {
  side: 'champion' | 'enemy';
  /** Under the trigger `always`, nothing has a duration. */
  standing?: boolean;
  /** A test, or a blow, is under way. */
  during?: 'test' | 'attacking' | 'attacked';
}

export const CHAMPION_VOICE: Voice = { side: 'champion' };

export const STAT_NAMES: Record<Stat, string> = {
  skill: 'skill',
  damage: 'damage',
  rating: 'rating',
  dice: 'movement dice',
  'max-health': 'maximum health',
  'max-energy': 'maximum energy',
};

export const DURATIONS = {
  attack: 'for this attack',
  turn: 'this turn',
  round: 'this turn and the next',
  game: 'for the rest of the game',
};

export function nounFor(relation: 'ally' | 'foe', { side }: Voice): string {
  if (relation === 'ally') return side === 'champion' ? 'ally' : 'other enemy';
  return side === 'champion' ? 'enemy' : 'champion';
}

export function oneOf(relation: 'ally' | 'foe', voice: Voice): string {
  return withArticle(nounFor(relation, voice)).replace('an other', 'another');
}

export function within(range: number | undefined): string {
  return range === undefined ? '' : ` within ${count(range, 'tile')}`;
}

const own = ({ side }: Voice): string => (side === 'champion' ? 'your' : 'its');

function whom(effect: AimedEffect, voice: Voice): string {
  const phrases: Record<Target, string> = {
    self: voice.side === 'champion' ? 'yourself' : 'itself',
    other: `that ${nounFor('foe', voice)}`,
    ally: oneOf('ally', voice),
    foe: oneOf('foe', voice),
    'all-allies': `every ${nounFor('ally', voice)}`,
    'all-foes': `every ${nounFor('foe', voice)}`,
  };
  const target = targetOf(effect);
  return phrases[target] + (target === 'self' ? '' : within(effect.range));
}

function gainOrLose(amount: number, what: string): string {
  return `${amount < 0 ? 'lose' : 'gain'} ${Math.abs(amount)} ${what}`;
}

/** A standing power is a plain list of modifiers. Anywhere else a modifier needs a verb. */
function modifier(shift: string, { standing }: Voice): string {
  return standing ? shift : `get ${shift}`;
}

function aimedText(effect: AimedEffect, voice: Voice): string {
  const target = whom(effect, voice);
  const onSelf = targetOf(effect) === 'self';
  switch (effect.type) {
    case 'damage':
      return `deal ${effect.amount} damage to ${target}`;
    case 'heal':
      return onSelf ? `regain ${effect.amount} health` : `restore ${effect.amount} health to ${target}`;
    case 'stun':
      return `stun ${target}`;
    case 'push':
      return `push ${target} back ${effect.range === undefined ? count(effect.distance, 'tile') : `by ${effect.distance}`}`;
    case 'swap':
      return `change places with ${target}`;
    case 'send-home': {
      const sendsChampion =
        (voice.side === 'champion') === ['self', 'ally', 'all-allies'].includes(targetOf(effect));
      return `${onSelf ? 'go' : `send ${target}`} back to ${sendsChampion ? 'the outpost' : 'its spawn tile'}`;
    }
    case 'stat': {
      const name =
        effect.stat === 'dice' && Math.abs(effect.amount) === 1 ? 'movement die' : STAT_NAMES[effect.stat];
      const shift = `${signed(effect.amount)} ${name}${voice.standing ? '' : ` ${DURATIONS[effect.lasts ?? 'turn']}`}`;
      return onSelf ? modifier(shift, voice) : `${target} gets ${shift}`;
    }
    default:
      return onSelf
        ? gainOrLose(effect.amount, effect.type)
        : `${target} ${gainOrLose(effect.amount, effect.type).replace(' ', 's ')}`;
  }
}

function teleportText({ to, range }: EffectOf<'teleport'>, voice: Voice): string {
  if (to !== 'ally' && to !== 'foe')
    return `teleport to ${to === 'any' ? 'a free space' : withArticle(to)}${within(range)}`;
  // The range is to the tile landed on, which "an ally within 4 tiles" would not say.
  const reach = range === undefined ? '' : ` up to ${count(range, 'tile')} to stand`;
  return `teleport${reach} next to ${oneOf(to, voice)}`;
}

function testBonusText(amount: number, voice: Voice): string {
  const shift = signed(amount);
  const total = voice.side === 'champion' ? 'your total' : 'the champion’s total';
  if (voice.during === 'test') return `${shift} to ${total}`;
  if (voice.standing)
    return `${shift} to ${voice.side === 'champion' ? 'every test' : 'every test against it'}`;
  return voice.side === 'champion'
    ? `get ${shift} to your next test`
    : `the next test against it gets ${shift}`;
}

function furtherTestText({ rating, success = [], failure = [] }: EffectOf<'test'>, voice: Voice): string {
  const taker = voice.side === 'champion' ? voice : CHAMPION_VOICE;
  const sides = [
    ...(success.length > 0 ? [`pass: ${effectsPhrase(success, taker)}`] : []),
    ...(failure.length > 0 ? [`fail: ${effectsPhrase(failure, taker)}`] : []),
  ];
  return `${voice.side === 'champion' ? 'take a test' : 'that champion takes a test'} against ${rating}${sides.length > 0 ? ` (${sides.join('; ')})` : ''}`;
}

function effectPhrase(effect: Effect, voice: Voice): string {
  const thisTurn = voice.standing ? '' : ' this turn';
  switch (effect.type) {
    case 'health':
      return gainOrLose(effect.amount, 'health');
    case 'test-bonus':
      return testBonusText(effect.amount, voice);
    case 'reroll-test':
      return 'reroll the lower die';
    case 'add-die':
      return effect.value === undefined
        ? 'roll an extra movement die'
        : `take an extra movement die showing ${effect.value}`;
    case 'reroll-die':
      return 'reroll a movement die';
    case 'adjust-die':
      return `turn a movement die up or down by ${effect.amount}${effect.amount > 1 ? ' at most' : ''}`;
    case 'ignore-hazards':
      return `ignore hazards${thisTurn}`;
    case 'jump-any-die':
      return `jump perilous terrain with any die${thisTurn}`;
    case 'extra-damage':
      return `deal ${effect.amount} more damage${voice.standing || voice.during === 'attacking' ? '' : ` with ${own(voice)} next blow`}`;
    case 'prevent-damage':
      return `prevent ${effect.amount} damage${voice.standing ? ' from each blow' : voice.during === 'attacked' ? '' : ' from the next blow'}`;
    case 'lose-turn':
      return `miss ${own(voice)} next turn`;
    case 'teleport':
      return teleportText(effect, voice);
    case 'place-token':
      return `place ${withArticle(effect.token)}${effect.range ? within(effect.range) : ` on ${own(voice)} tile`}`;
    case 'remove-token':
      return effect.range
        ? `remove ${withArticle(effect.token ?? 'token')}${within(effect.range)}`
        : `remove the ${effect.token ?? 'token'} from ${own(voice)} tile`;
    case 'draw-again':
      return 'draw another card instead';
    case 'draw':
      return `draw a ${DECK_NAMES[effect.deck]}${effect.deck === 'tile' ? ' card' : ''}`;
    case 'spawn':
      if (effect.kind === undefined) return 'draw a spawn card';
      return effect.kind === 'minion'
        ? 'spawn a minion nearby'
        : `spawn ${withArticle(effect.kind)} opponent (a minion if none is left)`;
    case 'shop':
      return 'you may shop';
    case 'test':
      return furtherTestText(effect, voice);
    case 'choice':
      return `either ${effect.options.map((option) => effectsPhrase(option.effects, voice)).join(', or ')}`;
    case 'manual':
      return effect.text.replace(/\.$/, '');
    default:
      return aimedText(effect, voice);
  }
}

function isResource(effect: Effect | undefined): effect is EffectOf<'gold' | 'experience' | 'energy'> {
  return effect?.type === 'gold' || effect?.type === 'experience' || effect?.type === 'energy';
}

function isMinionSpawn(effect: Effect | undefined): boolean {
  return effect?.type === 'spawn' && effect.kind === 'minion';
}

/** The first of some effects as a phrase, with any after it that are better said in the same breath. */
function leadingPhrase(effects: readonly Effect[], voice: Voice): [phrase: string, taken: number] {
  const [first, second] = effects;
  if (
    isResource(first) &&
    isResource(second) &&
    first.type === second.type &&
    first.amount === second.amount
  ) {
    if (targetOf(first) === 'self' && targetOf(second) === 'all-allies')
      return [`you and ${whom(second, voice)} ${gainOrLose(first.amount, first.type)}`, 2];
  }
  let minions = 0;
  while (isMinionSpawn(effects[minions])) minions++;
  return minions > 1 ? [`spawn ${minions} minions nearby`, minions] : [effectPhrase(first, voice), 1];
}

/** "gain 2 gold" and "gain 1 experience" need their verb only once. */
function withSharedVerbs(phrases: readonly string[]): string[] {
  const runs: { verb: string; objects: string[] }[] = [];
  for (const phrase of phrases) {
    const verb = /^(gain|lose) (?=\d)/.exec(phrase)?.[0] ?? '';
    const last = runs.at(-1);
    if (verb && last?.verb === verb) last.objects.push(phrase.slice(verb.length));
    else runs.push({ verb, objects: [phrase.slice(verb.length)] });
  }
  return runs.map(({ verb, objects }) => verb + listOf(objects));
}

/** "gain 2 gold and 1 experience, then stun an enemy" */
export function effectsPhrase(effects: readonly Effect[], voice: Voice): string {
  if (effects.length === 0) return 'nothing happens';
  const phrases: string[] = [];
  for (let next = 0; next < effects.length;) {
    const [phrase, taken] = leadingPhrase(effects.slice(next), voice);
    phrases.push(phrase);
    next += taken;
  }
  const clauses = withSharedVerbs(phrases);
  // One more "and" would blur where a clause with its own list, options or subject begins and ends.
  const intricate = clauses.some((clause) =>
    / and |, or |\(|^(you|an?|another|every|that|the) /.test(clause),
  );
  if (voice.standing || !intricate) return listOf(clauses);
  // What follows a choice happens whichever option is taken, so it must not read as part of the last.
  return clauses.reduce(
    (text, clause, index) => `${text}${clauses[index - 1].startsWith('either ') ? ';' : ','} then ${clause}`,
  );
}

/** "Gain 1 gold and stun an enemy." */
export function effectsText(effects: readonly Effect[], voice = CHAMPION_VOICE): string {
  return `${capitalised(effectsPhrase(effects, voice))}.`;
}
