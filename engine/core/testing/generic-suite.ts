// What must hold for every game, whatever its rules. Each check throws with the actions that led to it.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { CHANCE, type Game, type GameEvent, readAction } from '../game';
import { Random } from '../random';

export const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Far more than a game of any ruleset takes. */
const MOST_ACTIONS = 50_000;

/** How a sentence shows that it was built from something missing. */
const GARBLED = /undefined|NaN|\[object|\bnull\b/;

export interface Playthrough<State, Action> {
  seed: number;
  /** Answers the seats' decisions. By default, at random. */
  choose?(options: readonly Action[], random: Random): Action;
  /** May change the state before any decision, as a referee would. */
  meddle?(state: State, random: Random, events: GameEvent[]): void;
  /** The costly checks run at one decision in this many. */
  oneIn?: number;
  /** The bots, who may plan a whole turn to give one answer, are asked at one of those in this many. */
  botsOneIn?: number;
}

/** Plays one game to its end under every check, and returns all its events. */
export function playThrough<State, Action, Event extends GameEvent>(
  game: Game<State, Action, Event>,
  {
    seed,
    choose = (options, random) => random.pick(options),
    meddle,
    oneIn = 1,
    botsOneIn = 1,
  }: Playthrough<State, Action>,
): Event[] {
  const [random, sampler] = [Random.seeded(seed), Random.seeded(seed, 1)];
  const events: Event[] = [];
  const written: string[] = [];
  const state = game.start(events);
  let checks = 0;
  try {
    for (;;) {
      if (game.actor(state) !== null) meddle?.(state, random, events);
      const actor = game.actor(state);
      if (actor === null) break;
      ok(written.length < MOST_ACTIONS, 'The game does not end.');
      ok(game.options(state).length > 0, 'An unfinished game has no option.');
      const action = actor === CHANCE ? random.roll(game, state) : choose(game.options(state), random);
      written.push(game.write(action));
      if (sampler.below(oneIn) > 0) {
        game.apply(state, action, events);
        continue;
      }
      checkPosition(game, state);
      checkDecision(game, state);
      checkSecrets(game, state, action, sampler);
      if (actor !== CHANCE && checks++ % botsOneIn === 0) checkTactics(game, state, action, sampler);
      events.push(...applyToCopies(game, state, action));
    }
    checkPosition(game, state);
    checkEnding(game, state);
    for (const event of events) checkEvent(game, event);
  } catch (thrown) {
    const trail = written.slice(-12).join(', ');
    throw new Error(`Seed ${seed}, at action ${written.length} (… ${trail}): ${String(thrown)}`, {
      cause: thrown,
    });
  }
  return events;
}

function checkSentence(sentence: unknown, what: string): void {
  ok(
    typeof sentence === 'string' && sentence !== '' && !GARBLED.test(sentence),
    `${what} reads “${sentence}”.`,
  );
}

function checkEvent(game: Game, event: GameEvent): void {
  deepStrictEqual(throughJson(event), event, `The event ${event.type} is not plain JSON.`);
  const sentence = game.describe(event);
  if (sentence !== null) checkSentence(sentence, `The event ${event.type}`);
}

function checkPosition(game: Game, state: unknown): void {
  const faults = game.faults(state);
  ok(faults.length === 0, `The state has faults: ${faults.join(' ')}`);
  checkSentence(game.prompt(state), 'The prompt');
  checkSentence(game.depict(game.view(state, null)).join('\n'), 'The picture');
}

function checkDecision(game: Game, state: unknown): void {
  const actor = game.actor(state)!;
  const written = game.options(state).map((option) => game.write(option));
  ok(actor === CHANCE || game.seats.includes(actor), `${actor} is not a seat.`);
  strictEqual(game.outcome(state), null, 'An unfinished game has an outcome.');
  strictEqual(new Set(written).size, written.length, 'Two options are written alike.');
  if (actor !== CHANCE) return;
  const weights = game.weights(state);
  ok(
    weights.length === written.length && weights.every((weight) => Number.isInteger(weight) && weight > 0),
    'Chance needs a whole, positive weight for each option.',
  );
}

function checkEnding(game: Game, state: unknown): void {
  ok(game.outcomes.includes(game.outcome(state)!), 'The outcome is not one that the game lists.');
  ok(game.options(state).length === 0, 'A finished game has options.');
  ok(
    game.winners(state).every((seat) => game.seats.includes(seat)),
    'A winner is not a seat.',
  );
  for (const seat of game.seats) checkWorth(game, state, seat);
}

function checkWorth({ tactics }: Game, state: unknown, seat: string): void {
  const worth = tactics.evaluate(state, seat);
  ok(worth >= 0 && worth <= 1, `A position is worth ${worth}.`);
}

/** All that a bot is told must work from a sight that has been sent to a worker. */
function checkTactics(game: Game, state: unknown, action: unknown, random: Random): void {
  const { tactics } = game;
  const [seat, options, before] = [game.actor(state)!, game.options(state), JSON.stringify(state)];
  const sight = throughJson(tactics.sight(state, seat));
  const merits = tactics.rate(sight, options, random);
  ok(merits.length === options.length && !merits.some(Number.isNaN), 'An option has no merit.');
  for (const sentence of Object.values(tactics.explain(sight, [action]))) checkSentence(sentence, 'A hint');
  checkWorth(game, state, seat);

  const guess = tactics.sample(tactics.sight(state, seat), random);
  deepStrictEqual(game.view(guess, seat), game.view(state, seat), 'A guessed state does not fit the view.');
  game.apply(guess, action);
  ok(JSON.stringify(state) === before, 'Playing on a guessed state changed the real one.');
}

/** Applies an action to a clone, to a copy that has been through JSON, and then to the state itself. */
function applyToCopies<State, Action, Event extends GameEvent>(
  game: Game<State, Action, Event>,
  state: State,
  action: Action,
): Event[] {
  const before = JSON.stringify(state);
  const view = game.view(state, null);
  const viewBefore = JSON.stringify(view);

  // The clone is given no list for events, which must make no difference.
  const clone = game.clone(state);
  game.apply(clone, action);
  ok(JSON.stringify(state) === before, 'Applying an action to a clone changed the original.');

  const revived: State = JSON.parse(before);
  const reread = readAction(game, revived, game.write(action));
  ok(reread !== undefined, 'An action cannot be read back after a JSON round trip.');
  const revivedEvents: Event[] = [];
  game.apply(revived, reread, revivedEvents);

  const events: Event[] = [];
  game.apply(state, action, events);
  const after = JSON.stringify(state);
  ok(JSON.stringify(clone) === after, 'A clone plays on differently.');
  ok(
    JSON.stringify([revived, revivedEvents]) === JSON.stringify([state, events]),
    'A JSON copy plays on differently.',
  );
  ok(JSON.stringify(view) === viewBefore, 'A view changed after it was handed out.');
  return events;
}

/**
 * No test can know what a game means to hide. But a game says what each seat witnesses, and a view must hold
 * no more than that: if a seat cannot tell two actions apart by their events, it must not by its view either.
 */
function checkSecrets(game: Game, state: unknown, action: unknown, random: Random): void {
  const others = game.options(state).filter((option) => game.write(option) !== game.write(action));
  if (others.length === 0) return;
  const worlds = [action, random.pick(others)].map((option) => {
    const world = { state: game.clone(state), events: [] as GameEvent[] };
    game.apply(world.state, option, world.events);
    return world;
  });
  // A roll of several dice may be reported after the last, so both worlds go on, with the same luck.
  while (worlds.every((world) => game.actor(world.state) === CHANCE)) {
    const luck = game.write(random.roll(game, worlds[0].state));
    const same = worlds.map((world) => readAction(game, world.state, luck));
    if (same.includes(undefined)) return;
    worlds.forEach((world, index) => game.apply(world.state, same[index], world.events));
  }
  for (const seat of [...game.seats, null].filter((each) => each !== game.actor(state))) {
    const alike = (seen: (world: (typeof worlds)[number]) => unknown): boolean =>
      JSON.stringify(seen(worlds[0])) === JSON.stringify(seen(worlds[1]));
    if (!alike((world) => game.witnessed(world.events, seat))) continue;
    ok(
      alike((world) => game.view(world.state, seat)),
      `The view of ${seat ?? 'an onlooker'} leaks what it did not witness.`,
    );
    ok(
      seat === null ||
        worlds.some((world) => game.actor(world.state) !== seat) ||
        alike((world) => game.tactics.sight(world.state, seat)),
      `A bot that plays ${seat} sees what it did not witness.`,
    );
  }
}
