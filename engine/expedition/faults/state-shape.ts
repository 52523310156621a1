// Whether a saved state has every field, of the right kind, and names only what is on the table.
import { checkAgainst } from '../../core/schema';
import {
  flag,
  list,
  misfits,
  oneOf,
  orNull,
  record,
  type Shape,
  type Shapes,
  text,
  variant,
  whole,
} from '../../core/toolkit/shape';
import { type Effect, VOCABULARY } from '../../generated/expedition';
import { validate } from '../../generated/expedition-validator';
import { DECK_IDS } from '../content/decks';
import { minionNumber } from '../content/unit-cards';
import {
  AIMED_EFFECTS,
  type Frame,
  type FrameOf,
  type Occasion,
  type Source,
  type TestPlan,
  TILE_EFFECTS,
} from '../frames';
import { isTile, TIERS } from '../map/board';
import type { Step } from '../map/routes';
import { OUTCOMES } from '../rules/ending';
import { TEST_DICE } from '../rules/test-totals';
import { TOKEN_KINDS } from '../rules/tokens';
import { type Boon, BOON_KINDS, OUT, OUTPOST, type State, type Token, type Unit } from '../state';
import type { Table } from '../table';

const testKind = oneOf(VOCABULARY.TestKind);
const trigger = oneOf(VOCABULARY.Trigger.filter((each) => each !== 'always'));
const die = whole(1, 6);
const indices = list(whole(0));

/** The schema has no validator for effects alone, so they are shown to it as the one card of an episode. */
const effects: Shape = (value) => {
  const blank = {
    format: 1,
    ruleset: 'expedition',
    id: 'a',
    title: 'a',
    maps: [],
    champions: [],
    opponents: [],
  };
  return checkAgainst(validate, { ...blank, events: [{ id: 'a', effects: value }] }).value !== undefined;
};

function effectOf(...types: Effect['type'][]): Shape {
  return (value) => effects([value]) && types.includes((value as Effect).type);
}

/** The shapes of the names and numbers that mean something on one table. */
function vocabularyOf({ cards, board }: Table): Record<'champion' | 'unit' | 'tile', Shape> {
  const champion = oneOf(cards.filter(({ kind }) => kind === 'champion').map(({ id }) => id));
  const named = oneOf(cards.filter(({ kind }) => kind !== 'minion').map(({ id }) => id));
  return {
    champion,
    unit: (value) => named(value) || (typeof value === 'string' && minionNumber(value) !== null),
    tile: (value) => typeof value === 'number' && isTile(board.symbols[value]),
  };
}

function frameShape(table: Table): Shape {
  const { champion, unit, tile } = vocabularyOf(table);
  const deck = oneOf(DECK_IDS);
  const isIn = (id: keyof Table['decks'], card: string): boolean =>
    table.decks[id].cards.some((each) => each.id === card);
  const mayDraw = (frame: FrameOf<'draw' | 'card'>): boolean =>
    frame.deck === 'spawn' || champion(frame.unit);

  const occasion: Shapes<Occasion> = { other: orNull(unit), test: orNull(testKind) };
  const source = record<Source>({ ...occasion, unit, name: text });
  const step = record<Step>(
    {
      type: oneOf(['move']),
      die,
      from: (value) => value === OUTPOST || tile(value),
      to: tile,
      by: oneOf(['walk', 'jump', 'portal']),
      route: list(tile, 1),
    },
    ({ route, to }) => route.at(-1) === to,
  );
  const sequel = orNull(
    (value) => anyFrame(value) && ['effects', 'travel', 'halt', 'blow'].includes((value as Frame).kind),
  );
  const plan = record<TestPlan>(
    {
      unit: champion,
      kind: testKind,
      subject: text,
      enemy: orNull(unit),
      rating: whole(),
      onPass: sequel,
      onFail: sequel,
    },
    ({ kind, subject }) =>
      kind !== 'challenge' || isIn('wilderness-challenge', subject) || isIn('dungeon-challenge', subject),
  );

  type Fields<Kind extends Frame['kind']> = Shapes<Omit<FrameOf<Kind>, 'kind'>>;
  const fields: { [Kind in Frame['kind']]: Fields<Kind> } = {
    'champions-turn': {},
    learn: {},
    pick: {},
    'opponents-turn': {},
    enemy: { unit: (value) => unit(value) && !champion(value) },
    'end-round': {},
    roll: { count: whole(0, 6), rolled: whole(0, 6) },
    'set-out': { unit },
    'next-step': { unit },
    step: { unit, used: indices },
    travel: { unit, step, hazards: list(tile) },
    halt: { unit: champion, step, hazard: tile },
    attack: { unit, target: unit, step },
    blow: { unit, target: unit },
    wound: { unit, target: unit, at: whole(OUTPOST) },
    retreat: { unit: champion, from: whole(OUTPOST) },
    advance: { unit, step },
    fall: { unit, by: orNull(unit) },
    leave: { unit },
    'begin-test': { plan },
    test: {
      plan,
      dice: list(die, 0, TEST_DICE),
      bonus: whole(),
      boosted: flag,
      rerolled: flag,
      used: indices,
    },
    explore: { unit: champion },
    survey: { unit: champion },
    draw: { unit, deck, second: flag },
    card: { unit, deck, card: text },
    shop: { unit: champion },
    window: { unit, trigger, occasion: record(occasion), offers: flag, used: indices },
    effects: { source, effects, next: whole(0) },
    aim: { source, effect: effectOf(...AIMED_EFFECTS) },
    place: { source, effect: effectOf(...TILE_EFFECTS) },
    'change-die': { source, effect: effectOf('reroll-die', 'adjust-die') },
    choice: { source, effect: effectOf('choice') },
    manual: { source, text },
  };

  function fieldsAgree(frame: Frame): boolean {
    switch (frame.kind) {
      case 'draw':
        return mayDraw(frame);
      case 'card':
        return mayDraw(frame) && isIn(frame.deck, frame.card);
      case 'travel':
        return frame.hazards.every((hazard) => frame.step.route.includes(hazard));
      case 'halt':
        return frame.step.route.includes(frame.hazard);
      default:
        return !('target' in frame) || champion(frame.unit) !== champion(frame.target);
    }
  }

  const hasItsFields = variant(fields);
  const anyFrame: Shape = (value) => hasItsFields(value) && fieldsAgree(value as Frame);
  return anyFrame;
}

/** The names of the fields of a state that are missing or misshapen. */
export function misshapenFields(table: Table, state: unknown): string[] {
  const { champion, unit, tile } = vocabularyOf(table);
  const piece = record<Unit>({
    id: unit,
    card: whole(0, table.cards.length - 1),
    home: orNull(oneOf(TIERS)),
    at: whole(OUT),
    health: whole(),
    energy: whole(),
    gold: whole(),
    experience: whole(),
    powers: indices,
    boons: list(
      record<Boon>({
        kind: oneOf(BOON_KINDS),
        amount: whole(),
        lasts: oneOf(['attack', 'turn', 'round', 'game']),
      }),
    ),
    idleThrough: whole(),
  });
  const deckShapes = DECK_IDS.map((deck) => {
    const { length } = table.decks[deck].cards;
    return [deck, list(whole(0), length, length)];
  });
  return misfits<State>(
    {
      round: whole(),
      turn: oneOf(['champions', 'opponents']),
      actor: orNull(oneOf(['champions', 'opponents', 'chance'])),
      outcome: orNull(oneOf(OUTCOMES)),
      champions: list(piece),
      enemies: list(piece),
      minionsSpawned: whole(0),
      tokens: list(record<Token>({ at: tile, kind: oneOf(TOKEN_KINDS) })),
      explored: list(tile),
      decks: record(Object.fromEntries(deckShapes)),
      active: orNull(unit),
      dice: list(die),
      stepsTaken: whole(0),
      quarry: orNull(champion),
      usedThisTurn: list(text),
      usedThisGame: list(text),
      effectsThisTurn: whole(0),
      stack: list(frameShape(table)),
    },
    state,
  );
}
