import { sum } from '../../core/numbers';
import { listOf } from '../../core/words';
import type { Candidate } from '../balancing';
import { type Estimate, shareOf } from '../intervals';
import { contrastOf, type JointWins } from '../joint-wins';

export interface PartyStanding {
  id: string;
  name: string;
  /** Its place in the field. */
  index: number;
  won: Estimate;
  /** Its win rate less the mean of the other parties'. */
  edge: Estimate;
}

export interface MemberStanding extends Candidate {
  /** The mean win rates of the parties that have it, and of the rest. */
  with: number;
  without: number;
  edge: Estimate;
}

const within = (limit: number, { value, low, high }: Estimate): Estimate => ({
  value,
  low: Math.max(-limit, low),
  high: Math.min(limit, high),
});

/** Some of the parties against all the others. */
function edgeOf(wins: JointWins, isIn: readonly boolean[]): Estimate {
  const inside = isIn.filter(Boolean).length;
  const weights = isIn.map((is) => (is ? 1 / inside : -1 / (isIn.length - inside)));
  return within(1, contrastOf(wins, [...weights.entries()]));
}

/** The best first. */
export function partyStandings(parties: readonly Candidate[][], wins: JointWins): PartyStanding[] {
  const standings = parties.map((party, index) => ({
    id: party.map(({ id }) => id).join('+'),
    name: listOf(party.map(({ name }) => name)),
    index,
    won: shareOf(wins.both[index][index], wins.games),
    edge: edgeOf(
      wins,
      parties.map((other) => other === party),
    ),
  }));
  return standings.sort((a, b) => b.won.value - a.won.value);
}

/** The best first. One that is in every party, or in none, has no standing. */
export function memberStandings(
  members: readonly Candidate[],
  parties: readonly Candidate[][],
  wins: JointWins,
): MemberStanding[] {
  const standings = members.flatMap((member) => {
    const isIn = parties.map((party) => party.includes(member));
    const [inside, outside] = [true, false].map((wanted) =>
      isIn.flatMap((is, index) => (is === wanted ? wins.both[index][index] : [])),
    );
    if (inside.length === 0 || outside.length === 0) return [];
    const rate = (won: number[]): number => sum(won) / (won.length * wins.games);
    const edge = edgeOf(wins, isIn);
    return { ...member, with: rate(inside), without: rate(outside), edge };
  });
  return standings.sort((a, b) => b.edge.value - a.edge.value);
}
