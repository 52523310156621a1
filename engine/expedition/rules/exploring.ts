import type { Challenge, Tier } from '../../generated/expedition';
import type { ActionOf } from '../actions';
import type { DeckId } from '../content/decks';
import { effectsFrame, type FrameOf, NO_OCCASION, type Source, type TestPlan } from '../frames';
import { fire } from '../powers/fire';
import type { State, Unit } from '../state';
import { type Play, type Procedure, type Question, schedule } from './play';
import { change } from './resources';
import { spawnTier } from './spawning';
import { hasRoomForToken, placeToken, setToken, tokenAt, tokensLeft } from './tokens';
import { onMap, unitInPlay } from './units';

function drawFrom(play: Play, unit: Unit, deck: DeckId): void {
  schedule(play, { kind: 'draw', unit: unit.id, deck, second: false });
}

export const explore: Procedure<'explore'> = {
  proceed(play, frame) {
    const champion = unitInPlay(play, frame.unit);
    if (!champion || !onMap(champion)) return;
    schedule(play, { kind: 'survey', unit: champion.id });
    fire(play, champion, 'explore', NO_OCCASION);
  },
};

/** Whether exploring this tile would draw a tile card. */
export function isUncharted(play: Play, tile: number): boolean {
  return hasRoomForToken(play, tile) && !play.state.explored.includes(tile);
}

function visitToken(play: Play, champion: Unit): void {
  const token = tokenAt(play.state, champion.at);
  if (token === 'dungeon') drawFrom(play, champion, 'dungeon');
  if (token !== 'settlement') return;
  change(play, champion, 'energy', 1, 'rest');
  change(play, champion, 'health', play.table.rules.restHealing, 'rest');
  schedule(play, { kind: 'shop', unit: champion.id });
}

export const survey: Procedure<'survey'> = {
  proceed(play, frame) {
    const { table, state } = play;
    const champion = unitInPlay(play, frame.unit);
    if (!champion || !onMap(champion)) return;
    if (!isUncharted(play, champion.at)) return visitToken(play, champion);
    if (table.rules.exploreOnce) state.explored = [...state.explored, champion.at];
    drawFrom(play, champion, 'tile');
  },
};

/** An emptied deck is refilled by the next draw from it. */
function drawable({ table, state }: Play, deck: DeckId): readonly number[] {
  const left = state.decks[deck];
  return left.some((count) => count > 0) ? left : table.decks[deck].counts;
}

/** Written out, since a spread with a computed key takes as long as several whole actions. */
function withDeck(decks: State['decks'], deck: DeckId, left: readonly number[]): State['decks'] {
  const changed = {
    tile: decks.tile,
    wilderness: decks.wilderness,
    dungeon: decks.dungeon,
    spawn: decks.spawn,
    'wilderness-challenge': decks['wilderness-challenge'],
    'dungeon-challenge': decks['dungeon-challenge'],
  };
  changed[deck] = left;
  return changed;
}

export const draw: Question<'draw', ActionOf<'card'>> = {
  asks: ({ table }, { deck }) => (table.decks[deck].cards.length > 0 ? 'chance' : null),
  options(play, { deck }) {
    const left = drawable(play, deck);
    const { cards } = play.table.decks[deck];
    const options: ActionOf<'card'>[] = [];
    for (let index = 0; index < cards.length; index++) {
      if (left[index] > 0) options.push({ type: 'card', card: cards[index].id });
    }
    return options;
  },
  weights: (play, { deck }) => drawable(play, deck).filter((count) => count > 0),
  answer(play, { unit, deck, second }, { card }) {
    const { table, state, events } = play;
    if (state.decks[deck].every((count) => count === 0)) events?.push({ type: 'shuffle', deck });
    const left = drawable(play, deck).slice();
    left[table.decks[deck].cards.findIndex(({ id }) => id === card)]--;
    state.decks = withDeck(state.decks, deck, left);
    events?.push({ type: 'draw', unit, deck, card });
    schedule(play, { kind: 'card', unit, deck, card });
    // A card drawn in place of another stands, or a power could draw for ever.
    const drawer = second ? undefined : unitInPlay(play, unit);
    if (drawer) fire(play, drawer, 'draw', NO_OCCASION);
  },
};

export function challengeTest(unit: string, challenge: Challenge): TestPlan {
  const source: Source = { unit, name: challenge.name, other: null, test: null };
  return {
    unit,
    kind: 'challenge',
    subject: challenge.id,
    enemy: null,
    rating: challenge.rating,
    onPass: effectsFrame(source, challenge.success.effects),
    onFail: effectsFrame(source, challenge.failure.effects),
  };
}

export const card: Procedure<'card'> = {
  proceed(play, frame) {
    const { name, effects, challenge } = play.table.decks[frame.deck].cards.find(
      ({ id }) => id === frame.card,
    )!;
    if (effects)
      return schedule(play, effectsFrame({ unit: frame.unit, name, other: null, test: null }, effects));
    if (challenge) return schedule(play, { kind: 'begin-test', plan: challengeTest(frame.unit, challenge) });
    if (frame.deck === 'spawn') return spawnTier(play, frame.card as Tier);
    const champion = unitInPlay(play, frame.unit);
    if (champion && onMap(champion)) resolveBuiltIn(play, champion, frame);
  },
};

function resolveBuiltIn(play: Play, champion: Unit, { deck, card: id }: FrameOf<'card'>): void {
  const tile = champion.at;
  switch (id) {
    case 'wilderness':
      return drawFrom(play, champion, 'wilderness');
    case 'dungeon':
    case 'settlement':
      return placeToken(play, tile, id) ? visitToken(play, champion) : drawFrom(play, champion, 'wilderness');
    case 'portal':
      if (placeToken(play, tile, 'portal')) change(play, champion, 'experience', 1, 'Portal');
      else if (play.table.decks[deck].cards.length > 1) drawFrom(play, champion, deck);
      return;
    case 'hazard':
      placeToken(play, tile, 'hazard');
      return;
    case 'catastrophe':
      if (tokenAt(play.state, tile) !== 'dungeon') return;
      if (tokensLeft(play, 'ruin') > 0) setToken(play, tile, 'ruin');
      else play.events?.push({ type: 'none-left', of: 'ruin' });
      return;
    case 'challenge':
      return drawFrom(play, champion, deck === 'dungeon' ? 'dungeon-challenge' : 'wilderness-challenge');
  }
}
