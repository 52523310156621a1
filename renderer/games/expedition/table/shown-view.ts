import type { ExpeditionEvent } from '../../../../engine/expedition/events';
import { cardNamed, type Table } from '../../../../engine/expedition/table';
import type { ChampionView, EnemyView, View } from '../../../../engine/expedition/view';

function withUnit(view: View, id: string, change: Partial<ChampionView>): View {
  const changed = <Unit extends { id: string }>(units: Unit[]): Unit[] =>
    units.map((unit) => (unit.id === id ? { ...unit, ...change } : unit));
  return { ...view, champions: changed(view.champions), enemies: changed(view.enemies) };
}

function newcomer(table: Table, id: string, at: string, health: number): EnemyView {
  const { damage, rating, dice, powers } = cardNamed(table, id);
  return {
    id,
    at,
    health,
    maxHealth: health,
    damage,
    rating,
    dice,
    powers: powers.map((power) => power.id),
    spent: [],
    boons: [],
    stunned: false,
  };
}

/**
 * One action can bring many events, and the table should change as each is shown, not all at once.
 * This copies what an event says into the view on show. The engine's own view replaces it afterwards.
 */
export function viewAfter(table: Table, view: View, event: ExpeditionEvent): View {
  switch (event.type) {
    case 'turn':
      return { ...view, round: event.round, turn: event.side, active: null, dice: [] };
    case 'activate':
      return { ...view, active: event.unit, dice: view.turn === 'champions' ? view.dice : [] };
    case 'roll':
    case 'adjust':
    case 'step':
      return { ...view, dice: event.dice };
    case 'moved':
      return withUnit(view, event.unit, { at: event.to });
    case 'safe':
      return withUnit(view, event.unit, { at: 'safe' });
    case 'defeated':
      return {
        ...withUnit(view, event.unit, { at: 'out' }),
        enemies: view.enemies.filter(({ id }) => id !== event.unit),
      };
    case 'spawn':
      return { ...view, enemies: [...view.enemies, newcomer(table, event.unit, event.at, event.health)] };
    case 'change':
      return withUnit(view, event.unit, { [event.resource]: event.value });
    case 'stun':
      return withUnit(view, event.unit, { stunned: true });
    case 'token': {
      const { [event.at]: _was, ...others } = view.tokens;
      return { ...view, tokens: event.token ? { ...others, [event.at]: event.token } : others };
    }
    case 'test':
      return { ...view, test: { ...event, dice: [] } };
    case 'test-roll':
      return { ...view, test: view.test && { ...view.test, dice: event.dice, bonus: event.bonus } };
    case 'test-bonus':
      return { ...view, test: view.test && { ...view.test, bonus: event.bonus } };
    default:
      return view;
  }
}
