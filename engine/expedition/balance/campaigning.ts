import type { Baggage, Campaigning } from '../../balance/campaign/campaigning';
import { listOf } from '../../core/words';
import type { PowerKind } from '../content/unit-cards';
import { scenariosOf } from '../content/scenarios';
import { type ExpeditionGame, gameOn } from '../game';
import { gotThrough, resultOf } from '../series';
import type { State } from '../state';
import { totalOver } from './figures';

type AmountIn = Baggage<ExpeditionGame>['amountIn'];

const unspent =
  (resource: 'gold' | 'experience'): AmountIn =>
  (_, { champions }) =>
    totalOver(champions, (champion) => champion[resource]);

const owned =
  (kind: PowerKind): AmountIn =>
  ({ table }, { champions }) =>
    totalOver(
      champions,
      ({ card, powers }) => powers.filter((index) => table.cards[card].powers[index].kind === kind).length,
    );

export const expeditionCampaigning: Campaigning<ExpeditionGame> = {
  chaptersOf({ table: { episode, setup, mode, choices } }) {
    const scenarios = scenariosOf(episode);
    if (mode === 'versus') return 'Versus has no campaign. Choose solo or co-op.';
    if (scenarios.length < 2) return 'A campaign needs two scenarios or more, and this episode has one.';
    const party = choices.party ?? scenarios[0].party;
    return scenarios.map(({ id }) => ({ ...setup, scenario: id, choices: { party } }));
  },

  summaryOf({ table }) {
    const party = table.cards.filter(({ kind }) => kind === 'champion').map(({ name }) => name);
    return `Every scenario is played by ${listOf(party)}. A partial success is no win, but moves the campaign on.`;
  },

  movesOn: ({ table }, end) => gotThrough(resultOf(table, end)!),

  following(game: ExpeditionGame, earlier: ExpeditionGame, end: State) {
    const { table } = game;
    const series = { kind: 'campaign' as const, earlier: [resultOf(earlier.table, end)!] };
    // Only the start differs, so the game keeps all that it has learnt of its map.
    const { start } = gameOn({ ...table, choices: { ...table.choices, series } });
    return { ...game, start };
  },

  baggage: [
    { id: 'gold', label: 'Gold', about: 'Unspent, in the whole party.', amountIn: unspent('gold') },
    {
      id: 'experience',
      label: 'Experience',
      about: 'Unspent, in the whole party.',
      amountIn: unspent('experience'),
    },
    { id: 'abilities', label: 'Abilities', about: 'Learnt, in the whole party.', amountIn: owned('ability') },
    { id: 'items', label: 'Items', about: 'Owned, in the whole party.', amountIn: owned('item') },
  ],
};
