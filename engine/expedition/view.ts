import type { TestKind, TokenKind } from '../generated/expedition';
import { DECK_IDS, type DeckId } from './content/decks';
import { type Frame, pending } from './frames';
import { usageKey } from './powers/conditions';
import { statOf } from './powers/stats';
import { topFrame } from './rules/machine';
import type { Play } from './rules/play';
import { minionsLeft } from './rules/spawning';
import { TOKEN_KINDS, tokensLeft } from './rules/tokens';
import { cardOf, isStunned, placeName } from './rules/units';
import type { Boon, Seat, Unit } from './state';

export interface UnitView {
  id: string;
  /** A tile, or outpost, safe or out. */
  at: string;
  health: number;
  maxHealth: number;
  damage: number;
  /** The talents, abilities and items that it has. */
  powers: string[];
  /** Those that have had their one use of the turn or the game. */
  spent: string[];
  boons: readonly Boon[];
  stunned: boolean;
}

export interface ChampionView extends UnitView {
  energy: number;
  maxEnergy: number;
  gold: number;
  experience: number;
  skill: number;
}

export interface EnemyView extends UnitView {
  rating: number;
  dice: number;
}

export interface TestView {
  unit: string;
  kind: TestKind;
  subject: string;
  rating: number;
  bonus: number;
  dice: readonly number[];
}

export type DecisionKind =
  | 'roll'
  | 'draw'
  | 'learn'
  | 'champion'
  | 'step'
  | 'test'
  | 'shop'
  | 'power'
  | 'target'
  | 'tile'
  | 'change-die'
  | 'choice'
  | 'manual';

/** Expedition hides nothing: a deck has no order until a card is drawn. So every seat has the same view. */
export interface View {
  round: number;
  turn: Seat;
  champions: ChampionView[];
  enemies: EnemyView[];
  tokens: Record<string, TokenKind>;
  supply: Record<TokenKind | 'minion', number>;
  /** The cards left in each deck. */
  decks: Record<DeckId, Record<string, number>>;
  explored: string[];
  active: string | null;
  dice: readonly number[];
  test: TestView | null;
  /** What is being decided, and for which unit. Null at the end. */
  decision: { kind: DecisionKind; unit: string | null } | null;
}

const DECISION_KINDS: Partial<Record<Frame['kind'], DecisionKind>> = {
  pick: 'champion',
  window: 'power',
  aim: 'target',
  place: 'tile',
};

function decisionOf(play: Play): View['decision'] {
  if (play.state.actor === null) return null;
  const frame = topFrame(play);
  const unit =
    'unit' in frame
      ? frame.unit
      : 'source' in frame
        ? frame.source.unit
        : 'plan' in frame
          ? frame.plan.unit
          : play.state.active;
  const rolling = frame.kind === 'test' && play.state.actor === 'chance';
  return { kind: rolling ? 'roll' : (DECISION_KINDS[frame.kind] ?? (frame.kind as DecisionKind)), unit };
}

function unitView(play: Play, unit: Unit): UnitView {
  const { table, state } = play;
  const owned = unit.powers.map((index) => cardOf(play, unit).powers[index]);
  const used = [...state.usedThisTurn, ...state.usedThisGame];
  return {
    id: unit.id,
    at: placeName(table, unit.at),
    health: unit.health,
    maxHealth: statOf(play, unit, 'max-health'),
    damage: statOf(play, unit, 'damage'),
    powers: owned.map(({ id }) => id),
    spent: owned.filter((power) => used.includes(usageKey(unit, power))).map(({ id }) => id),
    boons: unit.boons,
    stunned: isStunned(state, unit),
  };
}

function cardsLeft({ table, state }: Play, deck: DeckId): Record<string, number> {
  return Object.fromEntries(table.decks[deck].cards.map(({ id }, index) => [id, state.decks[deck][index]]));
}

function testView({ state }: Play): TestView | null {
  const test = pending(state.stack, 'test');
  if (!test) return null;
  const { unit, kind, subject, rating } = test.plan;
  return { unit, kind, subject, rating, bonus: test.bonus, dice: test.dice };
}

export function viewOf(play: Play): View {
  const { table, state } = play;
  const { names } = table.board;
  const supply = Object.fromEntries(TOKEN_KINDS.map((kind) => [kind, tokensLeft(play, kind)])) as Record<
    TokenKind,
    number
  >;
  return {
    round: state.round,
    turn: state.turn,
    champions: state.champions.map((unit) => ({
      ...unitView(play, unit),
      energy: unit.energy,
      maxEnergy: statOf(play, unit, 'max-energy'),
      gold: unit.gold,
      experience: unit.experience,
      skill: statOf(play, unit, 'skill'),
    })),
    enemies: state.enemies.map((unit) => ({
      ...unitView(play, unit),
      rating: statOf(play, unit, 'rating'),
      dice: statOf(play, unit, 'dice'),
    })),
    tokens: Object.fromEntries(state.tokens.map(({ at, kind }) => [names[at], kind])),
    supply: { ...supply, minion: minionsLeft(play) },
    decks: Object.fromEntries(DECK_IDS.map((deck) => [deck, cardsLeft(play, deck)])) as View['decks'],
    explored: state.explored.map((tile) => names[tile]),
    active: state.active,
    dice: state.dice,
    test: testView(play),
    decision: decisionOf(play),
  };
}
