// Every party of an episode against the others: all play one scenario, with the same luck.
import { capitalised, count } from '../../core/words';
import type { LineUp } from '../balancing';
import type { Shift } from '../crew';
import { unlessRandom } from '../findings';
import { gather, lacking, nothingToStudy } from '../gathering';
import type { Estimate } from '../intervals';
import { addJointWins, type JointWins } from '../joint-wins';
import { balancingOf, gameFor, type Trial } from '../playing';
import type { Breakdown, Study } from '../report';
import { caveatFor } from '../reporting';
import { tabulate } from '../tables';
import { grouped } from '../wording';
import { partyFindings } from './findings';
import { type Field, fieldOf } from './parties';
import { type MemberStanding, memberStandings, type PartyStanding, partyStandings } from './standings';

const inPoints = ({ value, low, high }: Estimate): Estimate => ({
  value: 100 * value,
  low: 100 * low,
  high: 100 * high,
});

function describe({ parties, possible }: Field, { noun, chosen }: LineUp): string {
  const size = parties[0].length;
  const which =
    parties.length < possible
      ? `There are ${grouped(possible)} parties of ${size}, so the seed drew ${parties.length} of them.`
      : `These are all the parties of ${size}.`;
  const why = size < chosen.length ? `The scenario takes every ${noun}, so each party leaves one out. ` : '';
  return `${why}${which} All play with the same luck. An edge is in points of win rate.`;
}

function partyTable(parties: PartyStanding[], about: string): Breakdown {
  return tabulate({ id: 'parties', title: 'Parties', about }, parties, {
    won: ['share', 'Won', 'Games that it won.', ({ won }) => won],
    edge: [
      'number',
      'Edge',
      'Points by which it beats the mean of the others.',
      ({ edge }) => inPoints(edge),
    ],
  });
}

function memberTable(members: MemberStanding[], noun: string): Breakdown {
  return tabulate({ id: 'members', title: capitalised(`${noun}s`) }, members, {
    wonWith: ['share', 'Won with', 'Games won by the parties that have it.', (member) => member.with],
    wonWithout: ['share', 'Won without', 'Games won by the other parties.', ({ without }) => without],
    edge: ['number', 'Edge', 'The difference between the two, in points.', ({ edge }) => inPoints(edge)],
  });
}

/** Each party plays `games` games. */
export async function studyParties(
  trial: Trial,
  games: number,
  shift: Shift,
  onProgress?: (soFar: Study) => void,
): Promise<Study | null> {
  const balancing = balancingOf(trial);
  const game = gameFor(trial);
  const lineUp = balancing.lineUpOf?.(game);
  if (!lineUp) return lacking(trial, 'no-parties', 'parties');
  const { noun, chosen, reserves } = lineUp;
  const members = [...chosen, ...reserves];
  if (members.length < 2) {
    const text = `The episode has only ${count(members.length, noun)}, so there are no parties to compare.`;
    return nothingToStudy(trial, 'one-party', text);
  }
  const field = fieldOf(lineUp, trial.setup.seed);
  const variants = field.parties.map((party) => ({ setup: lineUp.setupWith(party.map(({ id }) => id)) }));

  const write = (wins: JointWins): Study => {
    const parties = partyStandings(field.parties, wins);
    const figures = {
      games: wins.games,
      parties,
      members: memberStandings(members, field.parties, wins),
      own: reserves.length > 0 ? parties.find(({ index }) => index === 0) : undefined,
      link: balancing.linkTo(game),
    };
    return {
      games: wins.games,
      caveat: caveatFor(trial.bots),
      breakdowns: [memberTable(figures.members, noun), partyTable(parties, describe(field, lineUp))],
      findings: unlessRandom(trial.bots, partyFindings(figures)),
    };
  };
  const play = (first: number, end: number): Promise<JointWins> =>
    shift.crew.work('variants', { trial, first, end, variants });
  return gather({ play, add: addJointWins, write }, games, shift, onProgress);
}
