// What each thing that a team can take is worth, from games whose teams are drawn by lot.
import { count } from '../../core/words';
import type { Candidate } from '../balancing';
import { addSums, mapValues } from '../counters';
import type { Shift } from '../crew';
import { ENOUGH_GAMES, unlessRandom } from '../findings';
import { gather, nothingToStudy } from '../gathering';
import { amongMany, type Estimate } from '../intervals';
import { balancingOf, gameFor, type Trial } from '../playing';
import type { Breakdown, Finding, Study } from '../report';
import { caveatFor } from '../reporting';
import { tabulate } from '../tables';
import { many } from '../wording';
import { worstOf } from '../worst';
import { type Draws, gainOf } from './draws';
import type { Lottery, Urn } from './rivalry';

/** In share of wins. A gain that is surely beyond this is a warning, and one that is surely within it is fair. */
const OUT_OF_LINE = 0.1;
/** With fewer games that tell holders from others, there is no verdict. */
const FEWEST_TELLING = 30;

interface Appraisal extends Candidate {
  games: number;
  gain: Estimate | null;
  lead: Estimate | null;
  verdict: 'too strong' | 'strong' | 'fair' | 'unclear' | 'weak' | 'too weak';
}

const idsOf = ({ urns }: Lottery): string[] =>
  urns.flatMap(({ candidates }) => candidates.map(({ id }) => id));

/** Among dozens of things luck alone would make one stand out, so that takes a wider interval. */
function verdictOn(gain: Estimate, among: number): Appraisal['verdict'] {
  const { low, high } = amongMany(gain, among);
  if (low > 0) return low > OUT_OF_LINE ? 'too strong' : 'strong';
  if (high < 0) return high < -OUT_OF_LINE ? 'too weak' : 'weak';
  return gain.low > -OUT_OF_LINE && gain.high < OUT_OF_LINE ? 'fair' : 'unclear';
}

/** The best first. */
function appraise({ candidates }: Urn, ids: readonly string[], draws: Draws): Appraisal[] {
  const appraisals = candidates.map((candidate): Appraisal => {
    const slot = ids.indexOf(candidate.id);
    const [games, gain] = [draws.wins.games[slot], gainOf(draws.wins, slot)];
    const verdict = gain && games >= FEWEST_TELLING ? verdictOn(gain, ids.length) : 'unclear';
    return { ...candidate, games, gain, lead: gainOf(draws.score, slot), verdict };
  });
  return appraisals.sort((a, b) => (b.gain?.value ?? -1) - (a.gain?.value ?? -1));
}

function tableOf({ id, title, noun }: Urn, appraisals: Appraisal[], { about }: Lottery): Breakdown {
  return tabulate({ id, title, about }, appraisals, {
    gain: [
      'number',
      'Gain',
      `The points of win rate that a team gains by having it in place of another ${noun}.`,
      ({ gain }) => gain && mapValues(gain, (share) => 100 * share),
    ],
    lead: ['number', 'Lead', 'How far its team’s score ends ahead of a team without it.', ({ lead }) => lead],
    games: ['text', 'Games', 'Those in which one team had it and another did not.', ({ games }) => games],
    verdict: [
      'text',
      'Verdict',
      'What the games support, allowing for how many are judged.',
      (each) => each.verdict,
    ],
  });
}

function findingsOn({ noun, advice }: Urn, appraisals: readonly Appraisal[]): Finding[] {
  return (['strong', 'weak'] as const).flatMap((way) => {
    const cases = appraisals
      .filter(({ verdict }) => verdict.endsWith(way))
      .map(({ name, link, gain, verdict }) => {
        const size = Math.abs(gain!.value);
        const isFar = verdict !== way;
        const effect = `${way === 'strong' ? 'gains' : 'loses'} ${count(Math.round(100 * size), 'point')} of win rate`;
        const text = `${name} is ${isFar ? 'far ' : ''}${way}er than the average ${noun}: a team that draws it ${effect}. ${advice[way]}`;
        return { name, link, text, tone: isFar ? ('warning' as const) : ('note' as const), rank: -size };
      });
    return worstOf(`${way}-${noun}`, cases);
  });
}

function doubt(appraisals: readonly Appraisal[], games: number): Finding[] {
  const unclear = appraisals.filter(({ verdict }) => verdict === 'unclear').length;
  if (unclear === 0) return [];
  const which = unclear === appraisals.length ? 'any of them' : `${unclear} of the ${appraisals.length}`;
  const more = games < ENOUGH_GAMES ? 'It takes a few hundred.' : 'Four times the games halve each margin.';
  const text = `After ${many(games, 'game')}, it is too soon to judge ${which}. ${more}`;
  return [{ code: 'unclear-worth', tone: 'note', text }];
}

const ALL_FAIR: Finding = {
  code: 'all-worthwhile',
  tone: 'good',
  text: `Nothing here moves a team’s win rate by over ${100 * OUT_OF_LINE} points.`,
};

export function worthOf(lottery: Lottery, draws: Draws): Pick<Study, 'breakdowns' | 'findings'> {
  const { urns } = lottery;
  const appraised = urns.map((urn) => appraise(urn, idsOf(lottery), draws));
  const findings = [
    ...urns.flatMap((urn, index) => findingsOn(urn, appraised[index])),
    ...doubt(appraised.flat(), draws.games),
  ];
  return {
    breakdowns: urns.map((urn, index) => tableOf(urn, appraised[index], lottery)),
    findings: findings.length > 0 ? findings : [ALL_FAIR],
  };
}

/** The trial that the study of a game between rivals plays. */
export function lotteryTrial(trial: Trial): Trial {
  return { ...trial, setup: balancingOf(trial).rivalry!.drawing!.lotteryOf(gameFor(trial)).setup };
}

/** Every game tells of many things at once, so it plays `games` in all. */
export async function studyDraws(
  asked: Trial,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Study) => void,
): Promise<Study | null> {
  const lottery = balancingOf(asked).rivalry!.drawing!.lotteryOf(gameFor(asked));
  const [trial, ids] = [{ ...asked, setup: lottery.setup }, idsOf(lottery)];
  if (ids.length === 0)
    return nothingToStudy(
      trial,
      'nothing-to-weigh',
      'Every team would be the same, so there is nothing to weigh.',
    );

  const play = (first: number, end: number): Promise<Draws> =>
    shift.crew.work('draws', { trial, first, end, ids });
  const add = (a: Draws, b: Draws): Draws => ({
    games: a.games + b.games,
    wins: addSums(a.wins, b.wins),
    score: addSums(a.score, b.score),
  });
  const write = (draws: Draws): Study => {
    const { breakdowns, findings } = worthOf(lottery, draws);
    const { bots } = trial;
    return {
      games: draws.games,
      caveat: caveatFor(bots),
      breakdowns,
      findings: unlessRandom(bots, findings),
    };
  };
  return gather({ play, add, write }, games, shift, onProgress);
}
