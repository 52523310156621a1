// Finding and changing tokens. A token is replaced when it changes, so read it again after a change.
import type { Item, Trait } from '../../generated/labyrinth';
import { type Card, has, traitIn, type TraitType } from '../content/cards';
import { referredTo } from '../content/catalogue';
import { NONE } from '../rooms/board';
import type { State, Token } from '../state';
import { ownerId } from '../table';
import type { Play } from './play';

export const cardOf = ({ table }: Play, token: Token): Card => table.cards[token.card];
export const isCharacter = (play: Play, token: Token): boolean => cardOf(play, token).kind === 'character';
export const isWounded = (token: Token): boolean => token.woundedOn > 0;
export const isCarried = (token: Token): boolean => token.holder !== NONE;
export const onBoard = (token: Token): boolean => token.at >= 0;

/** A character on the board that nobody carries. */
export function isFigure(play: Play, token: Token): boolean {
  return token.at >= 0 && token.holder === NONE && isCharacter(play, token);
}

/** An unwounded character on the board. */
export function isStanding(play: Play, token: Token): boolean {
  return token.at >= 0 && token.woundedOn === 0 && isCharacter(play, token);
}

export function isObjectWith(play: Play, token: Token, type: TraitType): boolean {
  const { kind, traits } = cardOf(play, token);
  return kind === 'object' && has(traits, type);
}

export function tokenNamed({ tokens }: State, id: string): Token {
  return tokens.find((token) => token.id === id)!;
}

/** Carried ones too. */
export function tokensAt({ tokens }: State, cell: number): Token[] {
  return tokens.filter((token) => token.at === cell);
}

export function isEmpty({ tokens }: State, cell: number): boolean {
  return !tokens.some((token) => token.at === cell);
}

export function figuresAt(play: Play, cell: number): Token[] {
  return play.state.tokens.filter((token) => token.at === cell && isFigure(play, token));
}

export function loadOf({ tokens }: State, carrier: Token): Token[] {
  return tokens.filter((token) => token.holder === carrier.index);
}

export function ownTraits(play: Play, token: Token): readonly Trait[] {
  const card = cardOf(play, token);
  return isWounded(token) ? card.lastingTraits : card.traits;
}

/** Whether an object is of any use to a character, wherever that stands. */
export function suits(play: Play, object: Card, token: Token): boolean {
  const { onlyFor } = object.content as Item;
  const traits = ownTraits(play, token);
  if (onlyFor && referredTo(play.table.cards, object, onlyFor).index !== token.card) return false;
  if (object.magic && has(traits, 'anti-magic')) return false;
  const teaches = (held: Token): boolean => isObjectWith(play, held, 'caster');
  return !object.scroll || has(traits, 'caster') || loadOf(play.state, token).some(teaches);
}

/** Its own, and those that its objects give it. */
export function traitsOf(play: Play, token: Token, load = loadOf(play.state, token)): readonly Trait[] {
  let traits = ownTraits(play, token);
  for (const held of load) {
    const card = cardOf(play, held);
    if (card.kind === 'object' && suits(play, card, token)) traits = [...traits, ...card.traits];
  }
  return traits;
}

export function capacityOf(play: Play, token: Token): number {
  if (has(cardOf(play, token).traits, 'incorporeal')) return 0;
  return traitIn(ownTraits(play, token), 'carry')?.amount ?? 1;
}

export function hasFreeHand(play: Play, token: Token): boolean {
  return loadOf(play.state, token).length < capacityOf(play, token);
}

export function changeToken(state: State, { index }: Token, change: Partial<Token>): Token {
  const changed = { ...state.tokens[index], ...change };
  state.tokens = state.tokens.with(index, changed);
  return changed;
}

/** With all that it carries. */
export function relocate(state: State, { index }: Token, at: number): Token {
  state.tokens = state.tokens.map((each) =>
    each.index === index || each.holder === index ? { ...each, at } : each,
  );
  return state.tokens[index];
}

/** A new token, face down. */
export function addToken(
  state: State,
  known: Pick<Token, 'card' | 'owner' | 'at' | 'origin'> & Partial<Token>,
): Token {
  const token: Token = {
    index: state.tokens.length,
    id: '',
    place: NONE,
    holder: NONE,
    fate: null,
    woundedOn: 0,
    healedOn: 0,
    pushedOn: 0,
    wallsBroken: 0,
    ...known,
  };
  state.tokens = [...state.tokens, token];
  return token;
}

/** Copies are numbered as they are shown, so that an id says nothing of what still lies face down. */
export function show(play: Play, token: Token): Token {
  const { table, state } = play;
  const earlier = state.tokens.filter(
    ({ id, card, owner }) => id && card === token.card && owner === token.owner,
  );
  const id = `${ownerId(table, token.owner)}:${cardOf(play, token).id}`;
  return changeToken(state, token, { id: earlier.length > 0 ? `${id}:${earlier.length + 1}` : id });
}
