// What can be said of any game. A finding needs the whole of an interval on its side, so luck alone seldom makes one.
import type { BotSeating } from '../bots/bots';
import { capitalised, count, listOf, percent } from '../core/words';
import type { Balancing } from './balancing';
import type { Estimate } from './intervals';
import type { Finding, Link, Summary } from './report';

/** The win rates between which a game against the rules is worth playing. */
export const FAIR = { least: 0.25, most: 0.85 };
/** How far a side may be from an equal share of the wins. */
const EVEN_MARGIN = 0.1;
/** With fewer games than this, a spread of lengths or a thing that never happened says little. */
export const ENOUGH_GAMES = 100;
const MOST_FINDINGS = 10;
const MOST_NAMES = 4;

/** "a, b, c and 5 more". */
export function someOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`]);
}

function tooSoon({ low, high }: Estimate, games: number): Finding {
  const range = `between ${percent(low)} and ${percent(high)}`;
  const text = `After ${count(games, 'game')} the win rate lies ${range}, which is too close to call. More games will narrow it.`;
  return { code: 'undecided', tone: 'note', text };
}

function difficulty({ wins, games }: Summary, balancing: Balancing): Finding {
  const [[seat, rate]] = Object.entries(wins);
  const won = `the bot wins ${percent(rate.value)} of its games`;
  if (rate.high < FAIR.least)
    return {
      code: 'too-hard',
      tone: 'warning',
      text: `This is very hard: ${won}. ${balancing.advice(seat, 'more')}`,
    };
  if (rate.low > FAIR.most)
    return {
      code: 'too-easy',
      tone: 'warning',
      text: `This is very easy: ${won}. ${balancing.advice(seat, 'less')}`,
    };
  if (rate.low < FAIR.least || rate.high > FAIR.most) return tooSoon(rate, games);
  const feel = rate.value > 0.65 ? 'A gentle game' : rate.value < 0.45 ? 'A tough game' : 'A close game';
  return { code: 'fair', tone: 'good', text: `${feel}, which can go either way: ${won}.` };
}

function sides({ wins, games, bots }: Summary, balancing: Balancing): Finding {
  const seats = Object.entries(wins).sort(([, a], [, b]) => b.value - a.value);
  const [[leader, best], [, worst]] = [seats[0], seats[seats.length - 1]];
  const score = listOf(seats.map(([seat, { value }]) => `${seat} ${percent(value)}`));
  if (new Set(Object.values(bots)).size > 1) {
    const text = `Wins: ${score}. Different bots played, so this measures them as much as the sides.`;
    return { code: 'unequal-bots', tone: 'note', text };
  }
  if (best.low - worst.high > 2 * EVEN_MARGIN) {
    const text = `The sides are lopsided. Wins: ${score}. ${balancing.advice(leader, 'less')}`;
    return { code: 'lopsided', tone: 'warning', text };
  }
  if (best.high - worst.low > 2 * EVEN_MARGIN) return tooSoon(Object.values(wins)[0], games);
  return { code: 'even-sides', tone: 'good', text: `The sides are well matched. Wins: ${score}.` };
}

const RANDOM_BOT: Finding = {
  code: 'random-bot',
  tone: 'note',
  text: 'The random bot plays without a plan, so its games say little about balance. Let the quick bot play.',
};

/** Nobody should change a game on the word of the random bot. */
export function unlessRandom(bots: BotSeating, findings: Finding[]): Finding[] {
  return Object.values(bots).includes('random') ? [RANDOM_BOT] : findings;
}

function verdict(summary: Summary, balancing: Balancing): Finding {
  if (Object.values(summary.bots).includes('random')) return RANDOM_BOT;
  return Object.keys(summary.wins).length > 1 ? sides(summary, balancing) : difficulty(summary, balancing);
}

function pace({ games, length }: Summary, link: Link): Finding[] {
  if (games < ENOUGH_GAMES) return [];
  const { unit, tenth, median, ninetieth } = length;
  const usual = `a game lasts about ${count(median, unit)}`;
  const spread = tenth === ninetieth ? '' : `, and eight in ten last from ${tenth} to ${ninetieth}`;
  if (ninetieth < 4 * tenth)
    return [{ code: 'length', tone: 'note', text: capitalised(`${usual}${spread}.`), link }];
  const text = `The length is hard to plan an evening around: ${usual}${spread}.`;
  return [{ code: 'uneven-length', tone: 'note', text, link }];
}

/** The verdict on the win rate comes first. */
export function generalFindings(summary: Summary, balancing: Balancing, link: Link): Finding[] {
  return [{ ...verdict(summary, balancing), link }, ...pace(summary, link)];
}

const TONES: readonly Finding['tone'][] = ['warning', 'note', 'good'];

export function byTone(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
}

/** The general findings frame the game's own, of which the least important are dropped. */
export function inOrderOfImportance([first, ...last]: Finding[], own: Finding[]): Finding[] {
  return [first, ...byTone(own).slice(0, MOST_FINDINGS - 1 - last.length), ...last];
}
