// What has become of a seat's characters. It takes a concealed state, and so tells no more than that.
import { without } from '../content/supply';
import type { Play } from '../rules/play';
import { isCarried, isWounded } from '../rules/tokens';
import { type Token, UNSEEN, WAITING } from '../state';

export type Condition =
  'standing' | 'resting' | 'wounded' | 'carried' | 'hidden' | 'waiting' | 'escaped' | 'dead';

export interface Member {
  /** It is UNSEEN while the team is a secret. */
  readonly card: number;
  /** Missing while it is not known which token it is. */
  readonly token?: Token;
  readonly condition: Condition;
}

export function conditionOf({ state }: Play, token: Token): Condition {
  if (token.fate) return token.fate === 'escaped' ? 'escaped' : 'dead';
  if (token.at === WAITING) return token.id ? 'waiting' : 'hidden';
  if (isCarried(token)) return 'carried';
  if (isWounded(token)) return 'wounded';
  return token.healedOn > 0 && token.healedOn === state.turn.number ? 'resting' : 'standing';
}

/** In the order of the team, with those who joined it later at the end. */
export function rosterOf(play: Play, seat: number): Member[] {
  const { table, state } = play;
  const { characters, reserve } = state.hands[seat];
  const tokens = state.tokens.filter(
    ({ owner, card }) => owner === seat && table.cards[card]?.kind === 'character',
  );
  const known = tokens.map(({ card }) => card);
  const absent = without(characters, known).map((card): Member => ({
    card,
    condition: card !== UNSEEN && reserve.includes(card) ? 'waiting' : 'hidden',
  }));
  const rank = ({ card }: Member): number =>
    card !== UNSEEN && characters.includes(card) ? characters.indexOf(card) : characters.length;
  return [
    ...tokens.map((token): Member => ({ card: token.card, token, condition: conditionOf(play, token) })),
    ...absent,
  ].sort((a, b) => rank(a) - rank(b));
}
