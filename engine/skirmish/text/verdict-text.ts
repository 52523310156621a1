// What settled the major objective, for the last page.
import type { Objective } from '../../generated/skirmish';
import { pieceAt } from '../rules/pieces';
import type { Play } from '../rules/play';
import { verdictsOf } from '../rules/scoring';
import { SEATS } from '../table';
import { pieceName } from './names';

const RUNNERS_FATES = { escaped: 'broke through', defeated: 'was defeated' };

const STORIES: Record<Objective, (play: Play) => string> = {
  stronghold(play) {
    const [{ seat }] = verdictsOf(play);
    if (seat === null) return 'An attacker stood next to the Stronghold, but none got in.';
    return seat === SEATS[play.state.attacker]
      ? 'An attacker stood in the Stronghold.'
      : 'The attackers were kept from the Stronghold.';
  },
  breakthrough({ table, state: { pieces, runner } }) {
    if (runner < 0) return '';
    const { fate } = pieces[runner];
    return `The runner was ${pieceName(table, runner)}, who ${fate ? RUNNERS_FATES[fate] : 'did not get out'}.`;
  },
  'treasure-hunt'({ table, state }) {
    const spot = state.finds.indexOf('treasure');
    if (spot < 0) return 'The treasure was never found.';
    const holder = pieceAt(state, table.board.treasures[spot]);
    return `${holder ? pieceName(table, holder.index) : 'Nobody'} stood on the treasure.`;
  },
};

/** A rout needs no objective, but its runner is still made known. */
export function majorVerdictText(play: Play): string {
  const { objective } = play.table.rules;
  return play.state.outcome === 'rout' && objective !== 'breakthrough' ? '' : STORIES[objective](play);
}
