import type { BotLevel, HistoryEntry } from '../generated/save';
import { CHANCE, type Game, type GameEvent, readAction } from './game';
import { Random } from './random';
import { isSameJson } from './same-json';

export type Entry<Event extends GameEvent = GameEvent> = Omit<HistoryEntry, 'events'> & { events: Event[] };

/** The part of a save that a session writes and resumes from. */
export interface SessionRecord<State = unknown, Event extends GameEvent = GameEvent> {
  state: State;
  generator: number[];
  history: Entry<Event>[];
}

/** An entry with the position after it. That is null where an old save's actions no longer lead to its state. */
interface Moment<State, Event extends GameEvent> {
  entry: Entry<Event>;
  state: State | null;
}

/** One game as people play it: its history, its dice, and undo. The states that it hands out never change. */
export class Session<State = unknown, Action = unknown, Event extends GameEvent = GameEvent> {
  private undone: Moment<State, Event>[][] = [];

  private constructor(
    readonly game: Game<State, Action, Event>,
    private readonly random: Random,
    private readonly moments: Moment<State, Event>[],
  ) {}

  static begin<State, Action, Event extends GameEvent>(
    game: Game<State, Action, Event>,
    seed: number,
  ): Session<State, Action, Event> {
    const events: Event[] = [];
    const state = game.start(events);
    return new Session(game, Random.seeded(seed), [{ entry: { kind: 'start', events }, state }]);
  }

  /** The saved state is the truth. The history is played again only to get back undo and the replay. */
  static resume<State, Action, Event extends GameEvent>(
    game: Game<State, Action, Event>,
    record: SessionRecord<State, Event>,
  ): Session<State, Action, Event> {
    const { state, generator, history } = record;
    const retraced = retrace(game, history);
    const agrees = isSameJson(retraced?.at(-1), state);
    const moments = history.map((entry, index) => ({ entry, state: agrees ? retraced![index] : null }));
    moments[moments.length - 1].state = state;
    return new Session(game, new Random(generator), moments);
  }

  get state(): State {
    return this.moments[this.moments.length - 1].state!;
  }

  get history(): Entry<Event>[] {
    return this.moments.map(({ entry }) => entry);
  }

  /** The number of entries. */
  get length(): number {
    return this.moments.length;
  }

  get record(): SessionRecord<State, Event> {
    return { state: this.state, generator: this.random.state, history: this.history };
  }

  stateAfter(index: number): State | null {
    return this.moments[index]?.state ?? null;
  }

  stateBefore(index: number): State | null {
    return this.stateAfter((this.moments[index].entry.corrects ?? index) - 1);
  }

  /** Answers the current decision, a roll or a draw included. `forced` marks one in which nobody had a say. */
  play(action: Action, forced = false): Entry<Event> {
    const kind = this.game.actor(this.state) === CHANCE ? 'chance' : forced ? 'forced' : 'choice';
    return this.append(kind, this.state, action);
  }

  /** A bot's answer, which nobody may undo. */
  playFor(bot: BotLevel, action: Action): Entry<Event> {
    return Object.assign(this.play(action), { bot });
  }

  /** A further choice of the gesture that made the last one, such as the next step of a route. */
  playOnward(action: Action): Entry<Event> {
    return Object.assign(this.play(action), { continues: true });
  }

  /** What is done for a person whose time has run out. */
  playTimedOut(action: Action): Entry<Event> {
    return this.append('timed-out', this.state, action);
  }

  /** Lets the seeded generator answer chance. */
  roll(): Entry<Event> {
    return this.play(this.random.roll(this.game, this.state));
  }

  /** Returns the new entry, or the reason why the change cannot be made. */
  referee(change: string): Entry<Event> | string {
    const state = this.game.clone(this.state);
    const events: Event[] = [];
    return (
      this.game.referee(state, change, events) ??
      this.push({ kind: 'referee', action: change, events }, state)
    );
  }

  /** The indices of the rolls and draws that still count and can be corrected, latest first. */
  correctable(): number[] {
    const isChance = (index: number): boolean => this.moments[index].entry.actor === CHANCE;
    return standing(this.history)
      .filter((index) => isChance(index) && this.stateBefore(index) !== null)
      .reverse();
  }

  /** Goes back to a roll or draw and gives it another result. The rolls straight after it are kept while they fit. */
  correct(index: number, action: Action): Entry<Event>[] {
    const later = standing(this.history)
      .filter((each) => each > index)
      .map((each) => this.moments[each].entry);
    const corrects = this.moments[index].entry.corrects ?? index;
    const added = [this.append('correction', this.stateBefore(index)!, action, corrects)];
    for (const entry of later) {
      const kept = entry.actor === CHANCE ? readAction(this.game, this.state, entry.action!) : undefined;
      if (kept === undefined) break;
      added.push(this.append('forced', this.state, kept));
    }
    return added;
  }

  /**
   * Undo goes back to the last roll, draw, disclosure or decision of another person or a bot, since taking those
   * back would tell a player something. `personAt` names who decides in a position, where seats alone do not.
   */
  whyNoUndo(personAt = (state: State): string | null => this.game.actor(state)): string | null {
    const index = this.lastDeliberate();
    const { kind, bot } = this.moments[index].entry;
    const before = this.stateAfter(index - 1);
    if (kind === 'start') return 'There is nothing to undo yet.';
    if (kind === 'chance')
      return 'A roll or a draw cannot be undone. If one was wrong, the referee can correct it.';
    if (bot) return 'That was a bot’s decision.';
    if (kind === 'timed-out') return 'The time for that turn has run out.';
    if (this.moments.slice(index).some(({ entry }) => entry.events.some((each) => this.game.discloses(each))))
      return 'That showed something that was hidden, so it cannot be undone.';
    if (before === null)
      return 'This game was saved under other rules, so what came before cannot be undone.';
    const actor = this.game.actor(this.state);
    const handedOver =
      kind === 'choice' && actor !== null && actor !== CHANCE && personAt(before) !== personAt(this.state);
    return handedOver ? 'That was another player’s decision.' : null;
  }

  /** Takes back the last deliberate step or gesture with all that it forced. Ask `whyNoUndo` first. */
  undo(): void {
    this.undone.push(this.moments.splice(this.lastDeliberate()));
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  redo(): void {
    this.moments.push(...(this.undone.pop() ?? []));
  }

  private lastDeliberate(): number {
    return this.moments.findLastIndex(({ entry }) => entry.kind !== 'forced' && !entry.continues);
  }

  private append(kind: Entry['kind'], from: State, action: Action, corrects?: number): Entry<Event> {
    const { game } = this;
    const state = game.clone(from);
    const events: Event[] = [];
    game.apply(state, action, events);
    return this.push({ kind, actor: game.actor(from)!, action: game.write(action), corrects, events }, state);
  }

  private push(entry: Entry<Event>, state: State): Entry<Event> {
    this.moments.push({ entry, state });
    this.undone = [];
    return entry;
  }
}

/** The indices of the entries that no correction has struck out. */
export function standing(history: readonly Entry[]): number[] {
  const kept: number[] = [];
  history.forEach(({ corrects = Infinity }, index) => {
    while (kept.length > 0 && kept[kept.length - 1] >= corrects) kept.pop();
    kept.push(index);
  });
  return kept;
}

/** The position after each entry, or null if today's rules do not allow one of them. */
function retrace<State, Action, Event extends GameEvent>(
  game: Game<State, Action, Event>,
  history: readonly Entry<Event>[],
): State[] | null {
  const states = [game.start()];
  for (const { kind, action = '', corrects = states.length } of history.slice(1)) {
    if (corrects > states.length) return null;
    const state = game.clone(states[corrects - 1]);
    if (kind === 'referee') {
      if (game.referee(state, action, []) !== null) return null;
    } else {
      const option = readAction(game, state, action);
      if (option === undefined) return null;
      game.apply(state, option);
    }
    states.push(state);
  }
  return states;
}
