// Characters and objects, as they lie and stand on the board.
import { pointer } from '../../../core/problems';
import { capitalised } from '../../../core/words';
import type { Cutout } from '../../../print/components';
import { type Card, LISTS } from '../../content/cards';
import type { Table } from '../../table';
import { face, type Likeness, type Owner } from '../faces';
import { neutralCards, possibleTeam, summonable } from '../needs';

/** One token that a game may need. */
export interface Held {
  card: Card;
  owner: Owner;
  /** Of its card, if that is in the episode that is printed. */
  path: string | undefined;
}

export function pathOf({ episode }: Table, { kind, content }: Card): string | undefined {
  const index = episode[LISTS[kind]].findIndex((each) => each === content);
  return index < 0 ? undefined : pointer('', LISTS[kind], index);
}

/** With `isWhole`, also one of each of the episode's own cards that this game has no use for. */
export function heldCards(table: Table, isWhole: boolean): Held[] {
  const hold = (cards: Card[], owner: Owner): Held[] =>
    cards.map((card) => ({ card, owner, path: pathOf(table, card) }));
  const needed = [
    ...table.seats.flatMap(({ colour, objectColour }, seat) => {
      const team = possibleTeam(table, seat, 'character');
      const summoned = summonable(table, seat).filter((card) => !team.includes(card));
      return [
        ...hold([...team, ...summoned], colour),
        ...hold(possibleTeam(table, seat, 'object'), objectColour),
      ];
    }),
    ...hold(neutralCards(table), 'neutral'),
  ];
  if (!isWhole) return needed;
  const keyOf = ({ card, owner }: Held): string => `${owner} ${card.index}`;
  const had = new Set(needed.map(keyOf));
  const colours = [...new Set(table.seats.map(({ colour }) => colour))];
  const all = table.cards
    .filter(({ episode }) => episode === table.episode)
    .flatMap((card) =>
      (card.content.neutral ? ['neutral' as const] : colours).flatMap((owner) => hold([card], owner)),
    );
  return [...needed, ...all.filter((each) => !had.has(keyOf(each)))];
}

function likenessOf({ card: { kind, name, content, speed, strength }, owner }: Held): Likeness {
  return { kind, name, owner, emblem: content.emblem, ...(kind === 'character' && { speed, strength }) };
}

/** Characters and objects have one size and one back, since both are hidden in the same rooms. */
export function token(held: Held): Cutout {
  const { card, owner, path } = held;
  return {
    id: `tokens/${owner}/${LISTS[card.kind]}/${card.id}`,
    name: `${capitalised(owner)} ${card.name}`,
    part: 'tokens',
    path,
    shape: 'square',
    group: `${capitalised(owner)} tokens`,
    count: 1,
    front: face('token', likenessOf(held)),
    back: face('token-back', owner),
    hasPlainBack: true,
  };
}

export function standee(held: Held): Cutout {
  const { card, owner, path } = held;
  const { art } = card.content;
  return {
    id: `standees/${owner}/${card.id}`,
    name: `${capitalised(owner)} ${card.name}`,
    part: 'standees',
    path,
    shape: 'standee',
    group: `${capitalised(owner)} standees`,
    count: 1,
    front: face('standee', { ...likenessOf(held), art, episode: art ? card.episode.id : '' }),
  };
}
