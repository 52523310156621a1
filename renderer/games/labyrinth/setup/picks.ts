// What there is to pick from, and what a pick is about.
import type { Action } from '../../../../engine/labyrinth/actions';
import { LISTS } from '../../../../engine/labyrinth/content/cards';
import { EVERY_TEAM } from '../../../../engine/labyrinth/frames';
import { NOBODY, type State } from '../../../../engine/labyrinth/state';
import { type Table, teamsAreSecret } from '../../../../engine/labyrinth/table';
import { chooserOf, type Pick } from './stages';

/** A card or a pair. */
export interface Pickable {
  /** Among the table's cards or pairs. */
  index: number;
  name: string;
  /** Picks it, if it can be had. */
  action: Action | undefined;
  /** Who has it already. */
  mark: string | null;
  isAdvised: boolean;
}

export function isSecret(table: Table, pick: Pick): boolean {
  return pick.kind === 'secret-pair' || (pick.kind === 'recruit' && teamsAreSecret(table));
}

function teamOf({ team }: Pick & { kind: 'recruit' }): number {
  return team === EVERY_TEAM ? 0 : team;
}

function markOf(table: Table, { hands, openPairs }: State, pick: Pick, index: number): string | null {
  if (pick.kind !== 'recruit')
    return openPairs.includes(index) || hands[chooserOf(pick)]?.pairs.includes(index) ? 'Picked' : null;
  const copiesOf = (seat: number): number =>
    hands[seat][LISTS[pick.of]].filter((card) => card === index).length;
  if (table.mode === 'draft')
    return table.seats.flatMap(({ name }, seat) => (copiesOf(seat) > 0 ? name : [])).join(', ') || null;
  const copies = copiesOf(teamOf(pick));
  return copies > 1 ? `Picked ×${copies}` : copies > 0 ? 'Picked' : null;
}

/** `seen` is the position as the viewer may know it, and `options` are empty unless the viewer may know those. */
export function pickablesOf(
  table: Table,
  seen: State,
  pick: Pick,
  options: readonly Action[],
  advises: (action: Action) => boolean,
): Pickable[] {
  const isCard = pick.kind === 'recruit';
  return [...new Set(table.supplies[isCard ? pick.of : 'pair'].pools.flat())].map((index) => {
    const action = options.find((each) =>
      each.type === 'recruit' ? each.card === index : each.type === 'pair' && each.pair === index,
    );
    return {
      index,
      name: isCard ? table.cards[index].name : table.pairs[index].content.name,
      action,
      mark: markOf(table, seen, pick, index),
      isAdvised: action !== undefined && advises(action),
    };
  });
}

/** Such as "Blue picks a character", and "3 of 8, in secret". */
export function headingOf(table: Table, seen: State, pick: Pick): { title: string; detail: string } {
  const chooser = chooserOf(pick);
  const who = chooser === NOBODY ? 'Chance' : table.seats[chooser].name;
  if (pick.kind === 'secret-pair')
    return {
      title: `${who} picks a pair of rooms`,
      detail: 'In secret. Both rooms go into the labyrinth, face down.',
    };
  if (pick.kind === 'open-pair')
    return {
      title: `${who} picks a pair of rooms`,
      detail: `Pair ${seen.pairs.length + 1} of ${table.supplies.pair.wanted}, for all to see.`,
    };
  const nth = seen.hands[teamOf(pick)][LISTS[pick.of]].length + 1;
  const how =
    pick.team === EVERY_TEAM
      ? 'Every team gets it.'
      : isSecret(table, pick)
        ? 'In secret.'
        : 'Nobody else can have it.';
  return {
    title: `${who} picks ${pick.of === 'object' ? 'an object' : 'a character'}`,
    detail: `Number ${nth} of ${table.supplies[pick.of].wanted}. ${how}`,
  };
}
