import { count, listOf, percent } from '../../core/words';
import { byTone, ENOUGH_GAMES, FAIR } from '../findings';
import type { Estimate } from '../intervals';
import type { Finding } from '../report';
import { many, shareText } from '../wording';
import type { Chapter } from './chapters';
import { MOST_TRIES } from './tally';

/** A smaller difference in win rate is not felt at a table. */
const NOTICEABLE = 0.05;
const MOST_GIVEN_UP = 0.1;

export interface CampaignFigures {
  campaigns: number;
  /** Those that were reached. */
  chapters: Chapter[];
  finished: Estimate;
  lengthUnit: string;
}

function ending({ campaigns, chapters, finished, lengthUnit }: CampaignFigures): Finding {
  const overall = (figure: 'tries' | 'length'): number =>
    chapters.reduce((sum, chapter) => sum + chapter[figure].value * chapter.reached.value, 0);
  const effort = `${overall('tries').toFixed(1)} games and ${count(Math.round(overall('length')), lengthUnit)}`;
  const early =
    campaigns < ENOUGH_GAMES ? ` That is a first impression, from ${many(campaigns, 'campaign')}.` : '';
  return {
    code: 'campaign-finished',
    tone: finished.low > 1 - MOST_GIVEN_UP ? 'good' : 'note',
    text: `The bot finishes ${shareText(finished.value, 'campaign')}. On average it plays ${effort}.${early}`,
    link: chapters[0].link,
  };
}

function obstacle({ name, link, won, cleared }: Chapter): Finding[] {
  if (cleared.high < 1 - MOST_GIVEN_UP) {
    const text = `${name} is a wall: of the campaigns that get there, ${percent(1 - cleared.value)} are still stuck after ${MOST_TRIES} tries. Make it easier, or let earlier scenarios pay more.`;
    return [{ code: 'campaign-wall', tone: 'warning', text, link }];
  }
  if (won.high >= FAIR.least) return [];
  const text = `${name} is very hard, even in a campaign: it is won at the first try in ${shareText(won.value)}.`;
  return [{ code: 'hard-chapter', tone: 'warning', text, link }];
}

function curve(chapters: readonly Chapter[]): Finding[] {
  if (chapters.length < 2) return [];
  const [first, last] = [chapters[0], chapters[chapters.length - 1]];
  const rates = `first tries are won ${listOf(chapters.map(({ won }) => percent(won.value)))} of the time`;
  if (last.won.low > first.won.high + NOTICEABLE) {
    const text = `The campaign ends more easily than it begins: ${rates}. Give ${last.name} more bite, or change the order.`;
    return [{ code: 'falling-curve', tone: 'warning', text, link: last.link }];
  }
  const lull = chapters.find(({ won }, at) => at > 0 && won.low > chapters[at - 1].won.high + NOTICEABLE);
  if (lull) {
    const text = `${lull.name} is a breather, easier than the scenario before it: ${rates}.`;
    return [{ code: 'breather', tone: 'note', text, link: lull.link }];
  }
  if (last.won.high + NOTICEABLE < first.won.low) {
    const text = `The campaign grows harder as it goes: ${rates}.`;
    return [{ code: 'rising-curve', tone: 'good', text, link: last.link }];
  }
  if (chapters.some(({ won }) => won.high - won.low > 4 * NOTICEABLE)) return [];
  const advice = last.won.value > 0.5 ? `give ${last.name} more bite` : `ease ${first.name}`;
  const text = `The campaign ends about as hard as it begins: ${rates}. To build to a climax, ${advice}.`;
  return [{ code: 'flat-curve', tone: 'note', text, link: last.link }];
}

function carrying({ name, link, won, wonAlone, gain }: Chapter): Finding[] {
  const rates = `${percent(won.value)} of first tries are won, against ${percent(wonAlone.value)} with a fresh start`;
  if (gain.low > NOTICEABLE && won.low > FAIR.most) {
    const text = `What carries over takes the sting out of ${name}: ${rates}.`;
    return [{ code: 'outgrown', tone: 'warning', text, link }];
  }
  if (gain.low > NOTICEABLE)
    return [
      {
        code: 'carrying-helps',
        tone: 'good',
        text: `What carries over pays off in ${name}: ${rates}.`,
        link,
      },
    ];
  if (gain.high > NOTICEABLE || gain.low < -NOTICEABLE) return [];
  const text = `What carries over makes little difference to ${name}: ${rates}.`;
  return [{ code: 'carrying-idle', tone: 'note', text, link }];
}

export function campaignFindings(figures: CampaignFigures): Finding[] {
  const { chapters } = figures;
  const obstacles = chapters.flatMap(obstacle);
  // The shape of the curve hardly matters while players cannot get along it.
  const difficulty = obstacles.length > 0 ? obstacles : curve(chapters);
  return [ending(figures), ...byTone([...difficulty, ...chapters.slice(1).flatMap(carrying)])];
}
