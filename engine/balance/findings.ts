// What can be said of any game. A warning needs the whole of an interval on its side, so luck alone seldom makes one.
import type { BotSeating } from '../bots/bots';
import { count, listOf, percent } from '../core/words';
import type { Balancing } from './balancing';
import type { Estimate } from './intervals';
import type { Finding, Link, Summary } from './report';
import { many, shareText } from './wording';

/** The win rates between which a game against the rules is worth playing. */
export const FAIR = { least: 0.25, most: 0.85 };
/** How far apart the win rates of well-matched sides may be. */
const EVEN_GAP = 0.1;
const LOPSIDED_GAP = 0.2;
const MOST_UNDECIDED = 0.25;
/** With fewer games than this, a win rate, a spread of lengths or a thing that never happened says little. */
export const ENOUGH_GAMES = 100;
const UNEVEN_LENGTH = { ratio: 3, gap: 10 };
const MOST_FINDINGS = 10;
const MOST_NAMES = 4;

/** "a, b, c and 5 more". */
export function someOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return listOf(names);
  return listOf([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`]);
}

function firstImpression(score: string, { low, high }: Estimate, games: number): Finding {
  const range = `${percent(low)} to ${percent(high)}`;
  const text = `A first impression, from ${many(games, 'game')}: ${score}. The true rate could be anything from ${range}, so play more games before you change anything.`;
  return { code: 'first-impression', tone: 'note', text };
}

function difficulty(summary: Summary, balancing: Balancing): Finding {
  const { wins, games } = summary;
  const [[seat, rate]] = Object.entries(wins);
  const won = `the bot wins ${shareText(rate.value)}`;
  const [ease, stiffen] = (['more', 'less'] as const).map(
    (way) => balancing.advice?.(seat, way, summary) ?? '',
  );
  if (rate.high < FAIR.least)
    return { code: 'too-hard', tone: 'warning', text: `This is very hard: ${won}. ${ease}` };
  if (rate.low > FAIR.most)
    return { code: 'too-easy', tone: 'warning', text: `This is very easy: ${won}. ${stiffen}` };
  if (games < ENOUGH_GAMES) return firstImpression(won, rate, games);

  // Rounded as it is shown, so that one figure never goes with two verdicts.
  const shown = Math.round(100 * rate.value) / 100;
  if (shown < FAIR.least) {
    const text = `This is on the hard side: ${won}. That suits players who like to lose a few times first. ${ease}`;
    return { code: 'rather-hard', tone: 'note', text };
  }
  if (shown > FAIR.most) {
    const text = `This is on the easy side: ${won}. That suits a first game, or young players. ${stiffen}`;
    return { code: 'rather-easy', tone: 'note', text };
  }
  const feel =
    shown > 0.65
      ? 'This is usually won, but is no sure thing'
      : shown < 0.4
        ? 'This is a stiff challenge, but can be won'
        : 'This can go either way';
  return { code: 'fair', tone: 'good', text: `${feel}: ${won}.` };
}

function sides(summary: Summary, balancing: Balancing): Finding {
  const { wins, games, bots } = summary;
  const seats = Object.entries(wins).sort(([, a], [, b]) => b.value - a.value);
  const [[leader, best], [, worst]] = [seats[0], seats[seats.length - 1]];
  const score = listOf(
    seats.map(([seat, { value }], place) =>
      place === 0
        ? `the ${seat} win ${shareText(value)}`
        : `the ${seat} ${value > 0 ? percent(value) : 'none'}`,
    ),
  );
  if (new Set(Object.values(bots)).size > 1) {
    const text = `Different bots played, so this measures them as much as the sides: ${score}.`;
    return { code: 'unequal-bots', tone: 'note', text };
  }
  const advice = balancing.advice?.(leader, 'less', summary) ?? '';
  if (best.low - worst.high > LOPSIDED_GAP)
    return { code: 'lopsided', tone: 'warning', text: `The sides are lopsided: ${score}. ${advice}` };
  if (games < ENOUGH_GAMES) return firstImpression(score, best, games);
  if (best.value - worst.value <= EVEN_GAP) {
    const tone = best.value > 0 && best.high - worst.low < LOPSIDED_GAP ? 'good' : 'note';
    return { code: 'even-sides', tone, text: `Neither side is clearly ahead: ${score}.` };
  }
  const sure = best.low > worst.high;
  const text = `The ${leader} ${sure ? 'have' : 'may have'} the edge: ${score}. ${sure ? advice : 'More games will tell.'}`;
  return { code: 'leaning', tone: 'note', text };
}

const RANDOM_BOT: Finding = {
  code: 'random-bot',
  tone: 'note',
  text: 'The random bot plays without a plan, so its games say little about balance. Let the quick bot play.',
};

const hasRandom = (bots: BotSeating): boolean => Object.values(bots).includes('random');

/** Nobody should change a game on the word of the random bot. */
export function unlessRandom(bots: BotSeating, findings: Finding[]): Finding[] {
  return hasRandom(bots) ? [RANDOM_BOT] : findings;
}

/** Whether these games are a ground for advice on the details. */
export function isTelling({ games, bots }: Summary): boolean {
  return games >= ENOUGH_GAMES && !hasRandom(bots);
}

function verdict(summary: Summary, balancing: Balancing): Finding {
  if (hasRandom(summary.bots)) return RANDOM_BOT;
  return Object.keys(summary.wins).length > 1 ? sides(summary, balancing) : difficulty(summary, balancing);
}

function undecided({ wins }: Summary): Finding[] {
  const rates = Object.values(wins);
  const left = (figure: keyof Estimate): number => rates.reduce((rest, rate) => rest - rate[figure], 1);
  if (rates.length < 2 || left('high') < MOST_UNDECIDED) return [];
  const text = `Neither side wins in ${shareText(left('value'))}, which may leave both players unsatisfied.`;
  return [{ code: 'no-winner', tone: 'note', text }];
}

function pace({ length: { unit, tenth, ninetieth } }: Summary): Finding[] {
  if (ninetieth < UNEVEN_LENGTH.ratio * tenth || ninetieth - tenth < UNEVEN_LENGTH.gap) return [];
  const text = `The length is hard to plan an evening around: one game in ten is over within ${count(tenth, unit)}, and one in ten takes ${ninetieth} or more.`;
  return [{ code: 'uneven-length', tone: 'note', text }];
}

const TONES: readonly Finding['tone'][] = ['warning', 'note', 'good'];

export function byTone(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => TONES.indexOf(a.tone) - TONES.indexOf(b.tone));
}

/** A verdict, then the most important of the other findings. One that has nothing of its own to edit leads to the scenario. */
export function findingsUnder(
  first: Finding,
  others: Finding[],
  summary: Summary,
  scenario: Link,
): Finding[] {
  return [first, ...byTone([...(isTelling(summary) ? pace(summary) : []), ...others])]
    .slice(0, MOST_FINDINGS)
    .map((finding) => ({ ...finding, link: finding.link ?? scenario }));
}

/** For a game that is judged by its first seat's win rate. `own` are the game's own findings. */
export function findingsOn(
  summary: Summary,
  balancing: Balancing,
  own: Finding[],
  scenario: Link,
  adviceLink?: Link,
): Finding[] {
  const general = isTelling(summary) ? undecided(summary) : [];
  return findingsUnder(
    { ...verdict(summary, balancing), link: adviceLink },
    [...general, ...own],
    summary,
    scenario,
  );
}
