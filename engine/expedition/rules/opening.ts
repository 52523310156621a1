import { cellNamed } from '../../core/grid';
import type { ChampionResult } from '../../generated/expedition-choices';
import { DECK_IDS } from '../content/decks';
import type { ExpeditionEvent } from '../events';
import { carriedOver } from '../series';
import { OUTPOST, type State, type Unit } from '../state';
import type { Table } from '../table';
import type { Play } from './play';
import { maximumOf } from './resources';
import { placeEnemy, waitingOpponent } from './spawning';
import { cardOf, createUnit } from './units';

function equip(play: Play, champion: Unit, carried: ChampionResult | undefined): void {
  if (carried) {
    champion.gold = Math.min(carried.gold, maximumOf(play, champion, 'gold'));
    champion.experience = Math.min(carried.experience, maximumOf(play, champion, 'experience'));
    champion.powers = cardOf(play, champion).powers.flatMap((power, index) =>
      power.kind === 'talent' || carried.bought.includes(power.id) ? index : [],
    );
  }
  champion.health = maximumOf(play, champion, 'health');
  champion.energy = Math.min(play.table.rules.startEnergy, maximumOf(play, champion, 'energy'));
}

/** The position before the first round has begun. */
export function openingPosition(table: Table, events?: ExpeditionEvent[]): State {
  const state: State = {
    round: 1,
    turn: 'champions',
    actor: null,
    outcome: null,
    champions: table.cards.flatMap(({ id, kind }, card) =>
      kind === 'champion' ? createUnit(table, card, id, OUTPOST, null) : [],
    ),
    enemies: [],
    minionsSpawned: 0,
    tokens: (table.map.tokens ?? []).map(({ at, kind }) => ({ at: cellNamed(table.board.grid, at), kind })),
    explored: [],
    decks: Object.fromEntries(DECK_IDS.map((deck) => [deck, table.decks[deck].counts])) as State['decks'],
    active: null,
    dice: [],
    stepsTaken: 0,
    quarry: null,
    usedThisTurn: [],
    usedThisGame: [],
    effectsThisTurn: 0,
    stack: [{ kind: 'champions-turn' }],
  };
  const play = { table, state, events };
  const carried = carriedOver(table.choices);
  for (const champion of state.champions)
    equip(
      play,
      champion,
      carried.find(({ id }) => id === champion.id),
    );
  const easy = waitingOpponent(play, 'easy');
  if (easy >= 0) placeEnemy(play, easy, table.board.spawns.easy, 'easy');
  return state;
}
