import { count, listOf } from '../../../engine/core/words';
import type { LabyrinthEpisode } from '../../../engine/generated/labyrinth';
import { settleRules } from '../../../engine/labyrinth/content/rules';
import type { LabyrinthGame } from '../../../engine/labyrinth/game';
import { labyrinth } from '../../../engine/labyrinth/ruleset';
import type { State } from '../../../engine/labyrinth/state';
import { seatNamed } from '../../../engine/labyrinth/table';
import { OUTCOME_NAMES } from '../../../engine/labyrinth/text/log';
import { labyrinthRulebook } from '../../../engine/labyrinth/text/rulebook';
import { TABLE_KEYS } from '../../play/table/table-keys';
import type { GameModule } from '../game-module';
import { LIVERIES } from './looks';
import { botPause, secrets, timing } from './seating';
import SetUp from './setup/SetUp.svelte';
import Table from './table/Table.svelte';

function progressOf(game: LabyrinthGame, state: State): string {
  if (state.outcome === null) return state.round === 0 ? 'setting up' : `round ${state.round}`;
  const { seats } = game.table;
  const winners = game.winners(state).map((seat) => seats[seatNamed(game.table, seat)].name);
  const isDecided = winners.length > 0 && winners.length < seats.length;
  return isDecided ? `won by ${listOf(winners)}` : OUTCOME_NAMES[state.outcome].toLowerCase();
}

const module: GameModule<LabyrinthEpisode, LabyrinthGame> = {
  ruleset: labyrinth,
  SetUp,
  Table,
  keys: [
    { keys: ['arrows'], does: 'With a character chosen, point at the next square' },
    { keys: ['0', '…', '6'], does: 'Play the card of that value' },
    { keys: ['S'], does: 'Stop a move where it is' },
    { keys: ['E'], does: 'End the turn' },
    { keys: ['F'], does: 'Have tokens placed for you' },
    { keys: ['Esc'], does: 'Back out of a choice' },
    ...TABLE_KEYS,
  ],

  rulebook: ({ game, episode }) =>
    labyrinthRulebook(game?.table.rules ?? settleRules(episode?.rules), game?.table.episode ?? episode),

  summarise: (game, state) => ({
    title: game.table.episode.title,
    scenario: game.table.scenario.name,
    status: `${count(game.seats.length, 'player')}, ${progressOf(game, state)}`,
    finished: state.outcome !== null,
  }),

  personAt: (game, state) => game.actor(state),
  seatName: ({ table }, seat) => table.seats[seatNamed(table, seat)].name,
  seatColour: ({ table }, seat) => LIVERIES[table.seats[seatNamed(table, seat)].colour].colour,
  playerIn: ({ table }, seat) => seatNamed(table, seat),
  waitsForPerson: () => false,
  botPause,
  secrets,
  timing,
};

export default module;
