import { readAction } from '../../core/game';
import type { EventOf, ExpeditionEvent } from '../events';
import type { ExpeditionGame } from '../game';
import type { Play } from '../rules/play';
import type { State } from '../state';
import type { ChampionView, EnemyView, View } from '../view';
import { gameOf, type Sketch, sketchEpisode } from './episodes';

/** A game that a test plays by written actions. It throws on an illegal one, and if an invariant breaks. */
export class Trial {
  readonly state: State;
  /** Since the latest call of `play` or `referee` began. */
  events: ExpeditionEvent[] = [];

  constructor(readonly game: ExpeditionGame) {
    this.state = game.start(this.events);
  }

  /** Actions with commas between them. A bare number is a die. */
  play(actions: string): this {
    return this.each(actions, (text) => {
      const action = readAction(this.game, this.state, /^\d$/.test(text) ? `die ${text}` : text);
      if (!action) throw new Error(`“${text}” is not among: ${this.options.join(', ')}`);
      this.game.apply(this.state, action, this.events);
    });
  }

  referee(changes: string): this {
    return this.each(changes, (text) => {
      const refusal = this.game.referee(this.state, text, this.events);
      if (refusal) throw new Error(refusal);
    });
  }

  /** Lets the champions' turn go by with nobody moving. For a turn of one die. */
  wait(): this {
    return this.referee(this.state.champions.map(({ id }) => `set ${id} stunned 1`).join(', ')).play('1');
  }

  get actor(): string | null {
    return this.game.actor(this.state);
  }

  get options(): string[] {
    return this.game
      .options(this.state)
      .map((option) => this.game.write(option))
      .sort();
  }

  /** Where the steps on offer end. */
  get destinations(): string[] {
    return this.options.filter((option) => option.startsWith('move')).map((option) => option.split(' ')[2]);
  }

  get view(): View {
    return this.game.view(this.state, null);
  }

  get position(): Play {
    return { table: this.game.table, state: this.state };
  }

  get log(): string[] {
    return this.events.flatMap((event) => this.game.describe(event) ?? []);
  }

  /** Undefined for an enemy that is not on the map. */
  unit(id: string): ChampionView & EnemyView {
    const { champions, enemies } = this.view;
    return [...champions, ...enemies].find((unit) => unit.id === id) as ChampionView & EnemyView;
  }

  eventsOf<Type extends ExpeditionEvent['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  private each(script: string, perform: (text: string) => void): this {
    this.events = [];
    for (const text of script.split(', ')) {
      perform(text);
      const faults = this.game.faults(this.state);
      if (faults.length > 0) throw new Error(`After “${text}”, ${faults.join(' ')}`);
    }
    return this;
  }
}

/** `placing` is a list of the referee's changes that sets the scene. */
export function trial(sketch: Sketch = {}, placing?: string): Trial {
  const begun = new Trial(gameOf(sketchEpisode(sketch), { mode: sketch.mode ?? 'solo' }));
  return placing ? begun.referee(placing) : begun;
}
