import type { SkirmishEpisode } from '../../../engine/generated/skirmish';
import { answerByOrder } from '../../../engine/skirmish/queries/orders';
import { settleRules } from '../../../engine/skirmish/content/rules';
import type { SkirmishGame } from '../../../engine/skirmish/game';
import { skirmish } from '../../../engine/skirmish/ruleset';
import { NONE, type State } from '../../../engine/skirmish/state';
import { SEATS, sideNamed } from '../../../engine/skirmish/table';
import { seatName } from '../../../engine/skirmish/text/names';
import { skirmishRulebook } from '../../../engine/skirmish/text/rulebook';
import { TABLE_KEYS } from '../../play/table/table-keys';
import type { GameModule } from '../game-module';
import { SIDE_LOOKS } from './looks';
import { botPause, secrets } from './seating';
import SetUp from './setup/SetUp.svelte';
import Table from './table/Table.svelte';

function progressOf({ table }: SkirmishGame, { outcome, winner, turn }: State): string {
  if (outcome !== null) return winner === NONE ? 'drawn' : `won by ${seatName(SEATS[winner])}`;
  return turn === 0 ? 'setting up' : `turn ${turn} of ${table.lastTurn}`;
}

const module: GameModule<SkirmishEpisode, SkirmishGame> = {
  ruleset: skirmish,
  SetUp,
  Table,
  keys: [
    { keys: ['arrows'], does: 'Point at the next square, or choose a facing' },
    { keys: ['T', 'W', 'U'], does: 'Step, walk or run, square by square' },
    { keys: ['S'], does: 'Stop a move, a chain or a barrage' },
    { keys: ['E'], does: 'End the activation, or hold' },
    { keys: ['F'], does: 'Have the set-up done for you' },
    { keys: ['Esc'], does: 'Back out of a choice' },
    ...TABLE_KEYS,
  ],

  rulebook: ({ game, episode }) =>
    skirmishRulebook(game?.table.rules ?? settleRules(episode?.rules), game?.table.episode ?? episode),

  summarise: (game, state) => ({
    title: game.table.episode.title,
    scenario: game.table.scenario.name,
    status: `${game.table.rules.pointLimit} points, ${progressOf(game, state)}`,
    finished: state.outcome !== null,
  }),

  personAt: (game, state) => game.actor(state),
  seatName: (_, seat) => seatName(seat),
  seatColour: (_, seat) => SIDE_LOOKS[sideNamed(seat)].colour,
  playerIn: (_, seat) => sideNamed(seat),
  waitsForPerson: () => false,
  answerByOrder: ({ table }, state, orders) => answerByOrder({ table, state }, orders),
  botPause,
  secrets,
};

export default module;
