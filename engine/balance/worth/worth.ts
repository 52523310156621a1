// Whether anything is useless or always right. The same games are played as they stand, again with each thing for sale
// owned from the start, and again with each change of one place in the line-up.
import type { BotSeating } from '../../bots/bots';
import { type Episode, lookUpIn, type Setup } from '../../core/ruleset';
import type { LineUp, Purchase } from '../balancing';
import type { Shift } from '../crew';
import { gather, lacking } from '../gathering';
import { balancingOf, gameFor, type Trial, trialOf } from '../playing';
import type { Study } from '../report';
import { caveatFor } from '../reporting';
import { lineUpBreakdown, purchasesBreakdown } from './breakdowns';
import { leftOut, NOTHING_TO_WEIGH, worthFindings } from './findings';
import { addJointWins, type JointWins, plainRateOf, type Variant } from '../joint-wins';
import { standingsOf, swapsOf } from './line-up';
import { appraise } from './purchases';

/** Each reserve costs a set of games for every place, and an episode may have hundreds. */
const MOST_RESERVES = 6;

interface Plan {
  trial: Trial;
  purchases: Purchase[];
  lineUp: LineUp;
  /** The names of the reserves that are too many. */
  untried: string[];
  variants: Variant[];
}

function planOf(trial: Trial, { reserves, ...rest }: LineUp): Plan {
  const purchases = balancingOf(trial).purchasesIn?.(gameFor(trial)) ?? [];
  const lineUp = { ...rest, reserves: reserves.slice(0, MOST_RESERVES) };
  const untried = reserves.slice(MOST_RESERVES).map(({ name }) => name);
  const variants = [{}, ...purchases.map(({ grant }) => ({ headStart: grant })), ...swapsOf(lineUp)];
  return { trial, purchases, lineUp, untried, variants };
}

function studyOf({ trial, purchases, lineUp, untried }: Plan, wins: JointWins): Study {
  const appraisals = appraise(purchases, wins);
  const standings = standingsOf(lineUp, wins, 1 + purchases.length);
  const breakdowns = [lineUpBreakdown(standings, lineUp), purchasesBreakdown(appraisals, plainRateOf(wins))];
  return {
    games: wins.games,
    caveat: caveatFor(trial.bots),
    breakdowns: breakdowns.filter(({ rows }) => rows.length > 0),
    findings: [...worthFindings(standings, appraisals, wins), ...leftOut(untried)],
  };
}

/**
 * Plays `games` games of each variant. Once the shift's signal stops it, it gives what it has, which is null if no
 * batch was finished.
 */
export async function studyWorth(
  episodes: Episode[],
  setup: Setup,
  bots: BotSeating,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Study) => void,
): Promise<Study | null> {
  const trial = trialOf(setup, lookUpIn(episodes), bots);
  const lineUp = balancingOf(trial).lineUpOf?.(gameFor(trial));
  if (!lineUp) return lacking(trial, NOTHING_TO_WEIGH.code, 'parties');
  const plan = planOf(trial, lineUp);
  const { variants } = plan;
  if (variants.length === 1)
    return { games: 0, caveat: caveatFor(bots), breakdowns: [], findings: [NOTHING_TO_WEIGH] };

  const play = (first: number, end: number): Promise<JointWins> =>
    shift.crew.work('variants', { trial, first, end, variants });
  return gather({ play, add: addJointWins, write: (wins) => studyOf(plan, wins) }, games, shift, onProgress);
}
