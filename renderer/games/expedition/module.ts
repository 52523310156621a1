import { capitalised } from '../../../engine/core/words';
import { settleRules } from '../../../engine/expedition/content/rules';
import { pending } from '../../../engine/expedition/frames';
import type { ExpeditionGame } from '../../../engine/expedition/game';
import { expedition } from '../../../engine/expedition/ruleset';
import { playerIn, sequelOf } from '../../../engine/expedition/series';
import type { Seat, State } from '../../../engine/expedition/state';
import type { Table as GameTable } from '../../../engine/expedition/table';
import { OUTCOME_NAMES } from '../../../engine/expedition/text/log';
import { expeditionRulebook } from '../../../engine/expedition/text/rulebook';
import type { ExpeditionEpisode } from '../../../engine/generated/expedition';
import { TABLE_KEYS } from '../../play/table/table-keys';
import type { GameModule } from '../game-module';
import SetUp from './setup/SetUp.svelte';
import Table from './table/Table.svelte';
import { occasionOf } from './wording';

const module: GameModule<ExpeditionEpisode, ExpeditionGame> = {
  ruleset: expedition,
  SetUp,
  Table,
  keys: [{ keys: ['1', '…', '6'], does: 'Choose the die that shows that number' }, ...TABLE_KEYS],

  rulebook: ({ game, episode }) =>
    expeditionRulebook(game?.table.rules ?? settleRules(episode?.rules), game?.table.episode ?? episode),

  summarise: ({ table }, state) => ({
    title: table.episode.title,
    scenario: table.scenario.name,
    status: `${occasionOf(table)}, ${state.outcome ? OUTCOME_NAMES[state.outcome].toLowerCase() : `round ${state.round}`}`,
    finished: state.outcome !== null && sequelOf(table, state) === null,
  }),

  personAt({ table }, { actor, round }) {
    // Seats and rounds, not names: two players may have the same one.
    if (table.mode === 'versus') return actor;
    return table.mode === 'coop' ? String(round) : null;
  },

  seatName: (_, seat) => capitalised(seat),
  playerIn: ({ table }, seat) => playerIn(table, seat as Seat),

  waitsForPerson({ table }, state, people) {
    if (isManual(state)) return people.length > 0;
    return people.includes('champions') && (opensChallenge(state) || isRolledByNextPlayer(table, state));
  },
};

function isManual({ stack }: State): boolean {
  return stack.at(-1)?.kind === 'manual';
}

/** A challenge is read, and its odds weighed, before its dice fall. */
function opensChallenge({ stack }: State): boolean {
  const test = pending(stack, 'test');
  return test === stack.at(-1) && test?.plan.kind === 'challenge' && test.dice.length === 0;
}

function isRolledByNextPlayer({ mode, choices }: GameTable, { stack, turn }: State): boolean {
  const frame = stack.at(-1);
  return (
    mode === 'coop' &&
    choices.nextPlayerRolls === true &&
    turn === 'opponents' &&
    frame?.kind === 'roll' &&
    frame.rolled === 0
  );
}

export default module;
