// A small episode for tests, in which nothing happens that the test did not ask for.
import type { Setup } from '../../core/ruleset';
import { lookUpIn } from '../../core/ruleset';
import { capitalised } from '../../core/words';
import type {
  Challenge,
  Champion,
  Effect,
  ExpeditionEpisode,
  MapContent,
  Opponent,
  Talent,
  TokenKind,
  Trigger,
} from '../../generated/expedition';
import type { ExpeditionGame } from '../game';
import { expedition } from '../ruleset';

export interface Sketch
  extends
    Partial<Pick<MapContent, 'grid' | 'rows' | 'walls' | 'links'>>,
    Pick<ExpeditionEpisode, 'rules' | 'challenges' | 'events'> {
  tokens?: Record<string, TokenKind>;
  mode?: string;
  /** Changes to the cards of the party (ann, bob, cat) and the opponents (wolf, ogre, lich). */
  ann?: Partial<Champion>;
  bob?: Partial<Champion>;
  cat?: Partial<Champion>;
  wolf?: Partial<Opponent>;
  ogre?: Partial<Opponent>;
  lich?: Partial<Opponent>;
}

/** a1 is the entry and l1 the target. */
export const ROAD = ['S..........T'];

/** Adds the tiles that a map must have and this one lacks, as islands below it. An enemy there just waits. */
function completed(rows: string[]): string[] {
  const islands = [...'EMH'].filter((symbol) => !rows.join('').includes(symbol));
  return [...rows, ...islands.flatMap((symbol) => ['', symbol])].map((row) =>
    row.padEnd(rows[0].length, '#'),
  );
}

/** Unless the sketch says otherwise, a turn has one die, nobody has energy, and exploring draws nothing. */
export function sketchEpisode(sketch: Sketch = {}): ExpeditionEpisode {
  const { grid = 'square', rows = ROAD, walls, links, tokens = {}, rules, challenges, events } = sketch;
  const champion = (id: 'ann' | 'bob' | 'cat', name: string): Champion => ({
    ...{ id, name, health: 5, skill: 0, energy: 3 },
    ...sketch[id],
  });
  const opponent = (id: 'wolf' | 'ogre' | 'lich', name: string, tier: Opponent['tier']): Opponent => ({
    ...{ id, name, tier, health: 2, dice: 1, damage: 1, rating: 7, reward: { gold: 2, experience: 1 } },
    ...sketch[id],
  });
  const placed = Object.entries(tokens).map(([at, kind]) => ({ at, kind }));
  return {
    format: 1,
    ruleset: 'expedition',
    id: 'trial',
    title: 'Trial',
    rules: { movementDice: 1, startEnergy: 0, ...rules, decks: { tile: {}, ...rules?.decks } },
    maps: [{ id: 'road', name: 'Road', grid, rows: completed(rows), walls, links, tokens: placed }],
    champions: [champion('ann', 'Ann'), champion('bob', 'Bob'), champion('cat', 'Cat')],
    opponents: [
      opponent('wolf', 'Wolf', 'easy'),
      opponent('ogre', 'Ogre', 'medium'),
      opponent('lich', 'Lich', 'hard'),
    ],
    challenges,
    events,
  };
}

export const SETUP: Setup = { episode: 'trial', scenario: 'road', mode: 'solo', seed: 1 };

export function gameOf(episode: ExpeditionEpisode, setup: Partial<Setup> = {}): ExpeditionGame {
  return expedition.createGame({ ...SETUP, ...setup }, lookUpIn([episode]));
}

export function power(trigger: Trigger, effects: Effect | Effect[], more: Partial<Talent> = {}): Talent {
  const id = more.id ?? 'knack';
  return { id, name: capitalised(id), trigger, effects: [effects].flat(), ...more };
}

/** The part of a card that gives it one talent. */
export const gifted = (...talent: Parameters<typeof power>): { talents: Talent[] } => ({
  talents: [power(...talent)],
});

export function challenge(
  deck: Challenge['deck'],
  success: Effect[],
  failure: Effect[],
  id = 'riddle',
): Challenge {
  return {
    ...{ id, name: 'Riddle', deck, rating: 8, text: 'A stranger asks.' },
    success: { text: 'You know it.', effects: success },
    failure: { text: 'You do not.', effects: failure },
  };
}

export const gold = (amount = 1): Effect => ({ type: 'gold', amount });
