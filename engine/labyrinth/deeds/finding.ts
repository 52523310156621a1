// Deeds that bring a token into play.
import type { ActionOf } from '../actions';
import { referredTo } from '../content/catalogue';
import { without } from '../content/supply';
import type { EventOf } from '../events';
import { NONE } from '../rooms/board';
import { SIDES } from '../rooms/plan';
import { take } from '../rules/carrying';
import { adjacentCells, dungeonOf } from '../rules/dungeon';
import { distinct, frequencies, type Play, type Question, schedule } from '../rules/play';
import { addMark, marksAround, squareOf } from '../rules/rooms';
import { isOpenToMagic, lineOfSight } from '../rules/sight';
import {
  addToken,
  cardOf,
  changeToken,
  hasFreeHand,
  isCharacter,
  isEmpty,
  isObjectWith,
  show,
  tokenNamed,
} from '../rules/tokens';
import { GONE, NOBODY, type Token } from '../state';
import { atCells, atTokens, type Deed, type Doer } from './deed';

export function bringIn(
  play: Play,
  card: number,
  owner: number,
  at: number,
  how: EventOf<'appeared'>['how'],
): Token {
  const token = show(play, addToken(play.state, { card, owner, at, origin: 'play' }));
  play.events?.push({ type: 'appeared', token: token.id, at: play.table.board.names[at], how });
  return token;
}

function find(play: Play, finder: Token, card: number): void {
  take(play, finder, bringIn(play, card, NOBODY, finder.at, 'found'));
}

/** Whether a cell is a pedestal or a library that still holds something. */
export function isStocked(play: Play, cell: number): boolean {
  const terrain = dungeonOf(play).terrain[cell];
  if (terrain !== 'library' && (terrain !== 'pedestal' || play.table.pedestalObject === NONE)) return false;
  return !marksAround(play, cell).some(
    ({ kind, square }) => kind === 'emptied' && square === squareOf(play, cell),
  );
}

export const search: Deed = {
  aims(play, { token }) {
    const stocked = adjacentCells(play, token.at).filter((cell) => isStocked(play, cell));
    return stocked.length > 0 && hasFreeHand(play, token) ? atCells(stocked) : [];
  },
  perform(play, { token }, { cell }) {
    addMark(play, cell!, { kind: 'emptied', square: squareOf(play, cell!) });
    const terrain = dungeonOf(play).terrain[cell!] === 'library' ? 'library' : 'pedestal';
    play.events?.push({ type: 'searched', token: token.id, at: play.table.board.names[cell!], terrain });
    if (terrain === 'library') schedule(play, { kind: 'draw-scroll', token: token.index });
    else find(play, token, play.table.pedestalObject);
  },
};

/** Our ruling: chance draws a library's scroll only when it is taken, which is as good as a deal. */
export const drawScroll: Question<'draw-scroll', ActionOf<'draw'>> = {
  asks: () => NOBODY,
  options: ({ state }) => distinct(state.scrolls).map((card) => ({ type: 'draw', card })),
  weights: ({ state }) => frequencies(state.scrolls),
  answer(play, { token }, { card }) {
    play.state.scrolls = without(play.state.scrolls, [card]);
    find(play, play.state.tokens[token], card);
  },
};

export const reconstruction: Deed = {
  aims(play, { token, source }) {
    if (!(source && cardOf(play, source).once) && !hasFreeHand(play, token)) return [];
    const lost = play.state.tokens.filter((each) => each.at === GONE && !isCharacter(play, each));
    return atTokens(
      lost.filter((object) => object.fate !== 'escaped' || !isObjectWith(play, object, 'treasure')),
    );
  },
  perform(play, { token }, aim) {
    const { table, state, events } = play;
    const object = changeToken(state, tokenNamed(state, aim.token!), { at: token.at, fate: null });
    events?.push({ type: 'appeared', token: object.id, at: table.board.names[token.at], how: 'restored' });
    take(play, token, object);
  },
};

/** The card that a summoning brings onto a cell. A seat has at most one living character of each. */
function summonedOn(play: Play, { token, source, traits }: Doer, cell: number): number | undefined {
  const terrain = dungeonOf(play).terrain[cell];
  const isAbsent = (card: number): boolean =>
    !play.state.tokens.some((each) => each.owner === token.owner && each.card === card && each.at !== GONE);
  return traits
    .flatMap((trait) => (trait.type === 'summon' && trait.terrain === terrain ? trait.character : []))
    .map((reference) => referredTo(play.table.cards, cardOf(play, source ?? token), reference).index)
    .find(isAbsent);
}

export const summon: Deed = {
  aims(play, doer) {
    // Our ruling: a charmed character summons nobody. The offer would tell what its owner has face down.
    if (doer.token.owner !== play.state.turn.seat) return [];
    const seen = SIDES.flatMap((side) => lineOfSight(play, doer.token, side));
    const isFree = (cell: number): boolean => isEmpty(play.state, cell) && isOpenToMagic(play, cell);
    return atCells(seen.filter((cell) => summonedOn(play, doer, cell) !== undefined && isFree(cell)));
  },
  perform(play, doer, { cell }) {
    bringIn(play, summonedOn(play, doer, cell!)!, doer.token.owner, cell!, 'summoned');
  },
};
