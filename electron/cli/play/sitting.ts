import { isDeepStrictEqual } from 'node:util';
import { generatorsFor } from '../../../engine/balance/playing';
import { type SeatedBot, seatBots } from '../../../engine/bots/bots';
import { dilemmaIn, luckAt } from '../../../engine/bots/consulting';
import { type Hint, hintFor } from '../../../engine/bots/hint';
import { CHANCE, type Game, type GameEvent, readAction } from '../../../engine/core/game';
import type { Table } from '../setup';

/** Where a game stands, as the one who must decide may know it. This is a line of `play --json`. */
export interface Position {
  actor: string | null;
  options: string[];
  /** All that happened since the position before. */
  events: readonly GameEvent[];
  /** In a game with secrets: what happened before that, since the actor was last asked. */
  missed?: readonly GameEvent[];
  outcome: string | null;
  winners: string[];
  view: unknown;
}

/** One game in the terminal. Bots and dice play on by themselves until a line must be read. */
export class Sitting {
  private readonly game: Game;
  private readonly bots: Map<string, SeatedBot>;
  private readonly luck: ReturnType<typeof generatorsFor>;
  private readonly state: unknown;
  private readonly seed: number;
  private events: GameEvent[] = [];
  /** By seat: the events that were told to others since it was last asked. */
  private readonly unheard = new Map<string, GameEvent[]>();
  private hasSecrets = false;
  private answered = 0;

  constructor(
    { game, bots, setup }: Table,
    private readonly manualDice: boolean,
    gameNumber: number,
  ) {
    this.game = game;
    this.seed = setup.seed;
    this.bots = seatBots(game, bots);
    // Any game of a simulation with this seed can thus be watched.
    this.luck = generatorsFor(setup.seed, gameNumber);
    for (const seat of game.seats) if (!this.bots.has(seat)) this.unheard.set(seat, []);
    this.state = game.start(this.events);
    this.playOn();
  }

  get isOver(): boolean {
    return this.game.actor(this.state) === null;
  }

  /** Whether several people play, and have something to hide from each other. */
  get needsCurtain(): boolean {
    return this.hasSecrets && this.unheard.size > 1;
  }

  get prompt(): string {
    return this.game.prompt(this.state);
  }

  get position(): Position {
    const { game, state } = this;
    const actor = game.actor(state);
    const viewer = actor === CHANCE ? null : actor;
    return {
      actor,
      options: actor === null ? [] : game.options(state).map((action) => game.write(action)),
      events: game.witnessed(this.events, viewer),
      ...(this.hasSecrets && { missed: game.witnessed(this.unheard.get(actor!) ?? [], viewer) }),
      outcome: game.outcome(state),
      winners: game.winners(state),
      view: game.view(state, viewer),
    };
  }

  /** Changes nothing, and is the same however often it is asked for. Null when chance must decide. */
  hint(): Hint | null {
    const { game, state } = this;
    if (game.actor(state) === CHANCE) return null;
    return hintFor(game, dilemmaIn(game, state), luckAt(this.seed, this.answered));
  }

  /** False, with nothing changed, if the text is not one of the options. */
  answer(text: string): boolean {
    const action = readAction(this.game, this.state, text);
    if (action === undefined) return false;
    const actor = this.game.actor(this.state);
    for (const [seat, unheard] of this.unheard)
      if (seat === actor) unheard.length = 0;
      else unheard.push(...this.events);
    this.events = [];
    this.answered++;
    this.game.apply(this.state, action, this.events);
    this.playOn();
    return true;
  }

  private playOn(): void {
    const { game, state, events, luck } = this;
    for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
      const bot = this.bots.get(actor);
      if (bot) game.apply(state, bot(state, luck.whims), events);
      else if (actor === CHANCE && !this.manualDice) game.apply(state, luck.dice.roll(game, state), events);
      else break;
    }
    this.hasSecrets ||= !isDeepStrictEqual(game.witnessed(events, null), events);
  }
}
