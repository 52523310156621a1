// A campaign, scenario by scenario.
import { capitalised } from '../../core/words';
import { rulesetOf } from '../../episodes';
import type { Shift } from '../crew';
import { unlessRandom } from '../findings';
import { gather, lacking, nothingToStudy } from '../gathering';
import { shareOf } from '../intervals';
import { balancingOf, gameFor, type Trial } from '../playing';
import type { Breakdown, Study } from '../report';
import { caveatFor } from '../reporting';
import { type ColumnPlan, tabulate } from '../tables';
import type { Campaigning } from './campaigning';
import { type Chapter, chaptersIn, type Heading } from './chapters';
import { campaignFindings } from './findings';
import { addCampaignTallies, type CampaignTally, MOST_TRIES } from './tally';

function scenarioTable(headings: Heading[], chapters: Chapter[], about: string, unit: string): Breakdown {
  const rows = headings.map((heading, index) => ({ ...heading, index, chapter: chapters.at(index) }));
  return tabulate({ id: 'scenarios', title: 'Scenarios', about }, rows, {
    reached: ['share', 'Reached', 'Campaigns that got this far.', ({ chapter }) => chapter?.reached ?? 0],
    won: ['share', 'Won', 'First tries that were won.', ({ chapter }) => chapter?.won ?? null],
    wonFresh: [
      'share',
      'Won afresh',
      'The same first tries, played again with nothing carried over.',
      ({ chapter, index }) => (chapter && index > 0 ? chapter.wonAlone : null),
    ],
    tries: ['number', 'Tries', 'Games played of it, in a campaign.', ({ chapter }) => chapter?.tries ?? null],
    length: [
      'number',
      capitalised(`${unit}s`),
      'The length of all its tries together.',
      ({ chapter }) => chapter?.length ?? null,
    ],
  });
}

function baggageTable(chapters: Chapter[], campaigning: Campaigning): Breakdown {
  const plans = campaigning.baggage.map(({ id, label, about }, index): [string, ColumnPlan<Chapter>] => [
    id,
    ['number', label, about, ({ baggage }) => baggage[index]],
  ]);
  return tabulate({ id: 'carried', title: 'Carried into' }, chapters.slice(1), Object.fromEntries(plans));
}

/** `games` counts campaigns. They start at the first chapter, whichever scenario the trial names. */
export async function studyCampaign(
  trial: Trial,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Study) => void,
): Promise<Study | null> {
  const balancing = balancingOf(trial);
  const { campaigning, lengthUnit } = balancing;
  if (!campaigning) return lacking(trial, 'no-campaign', 'campaigns');
  const setups = campaigning.chaptersOf(gameFor(trial));
  if (typeof setups === 'string') return nothingToStudy(trial, 'no-campaign', setups);

  const [episode] = trial.content;
  const scenarios = rulesetOf(episode).scenarios(episode);
  const headings = setups.map((setup) => ({
    ...scenarios.find(({ id }) => id === setup.scenario)!,
    link: balancing.linkTo(gameFor({ ...trial, setup })),
  }));
  const summary = campaigning.summaryOf(gameFor({ ...trial, setup: setups[0] }));
  const about = `${summary} The bot gives up after ${MOST_TRIES} tries at one scenario.`;

  const write = (tally: CampaignTally): Study => {
    const { campaigns } = tally;
    const chapters = chaptersIn(headings, tally);
    const finished = shareOf(tally.chapters.cleared.games[setups.length - 1], campaigns);
    const tables = [
      scenarioTable(headings, chapters, about, lengthUnit),
      baggageTable(chapters, campaigning),
    ];
    return {
      games: campaigns,
      caveat: caveatFor(trial.bots),
      breakdowns: tables.filter(({ rows }) => rows.length > 0),
      findings: unlessRandom(trial.bots, campaignFindings({ campaigns, chapters, finished, lengthUnit })),
    };
  };
  const play = (first: number, end: number): Promise<CampaignTally> =>
    shift.crew.work('campaigns', { trial, first, end, setups });
  return gather({ play, add: addCampaignTallies, write }, games, shift, onProgress);
}
