import type { Candidate, LineUp } from '../../balance/balancing';
import type { ExpeditionGame } from '../game';
import { unitLink } from './links';

/** The party, and the episode's own champions who stay at home. */
export function lineUpOf({ table }: ExpeditionGame): LineUp {
  const candidateOf = ({ id, name }: Candidate): Candidate => ({
    id,
    name,
    link: unitLink(table, { id, kind: 'champion' }),
  });
  const chosen = table.cards.filter(({ kind }) => kind === 'champion').map(candidateOf);
  const atHome = table.episode.champions.filter(({ id }) => chosen.every((each) => each.id !== id));
  return {
    noun: 'champion',
    chosen,
    reserves: atHome.map(candidateOf),
    setupWith: (party) => ({ ...table.setup, choices: { ...table.choices, party } }),
  };
}
