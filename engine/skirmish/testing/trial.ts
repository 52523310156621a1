// A staged position on which a demonstration plays actions, and says in a line what must come of them.
import { ok, strictEqual } from 'node:assert';
import { signed } from '../../core/words';
import { COUNTERS } from '../content/vocabulary';
import { type SkirmishEvent, totalOf } from '../events';
import { NONE, type Piece } from '../state';
import type { Scene } from './scene';

/** `damage` is the type of a strike that was under way before them. */
function rollsIn(events: readonly SkirmishEvent[], damage = 'mundane'): string[] {
  return events.flatMap((event) => {
    if (event.type === 'strike') damage = event.damage;
    if (event.type === 'cover-roll') return 'total cover';
    if (event.type === 'contest') return `${event.stat} ${event.bonuses.join(' vs ')}`;
    if (event.type === 'hit-roll') return `att ${totalOf(event.attack)} vs ${totalOf(event.defence)}`;
    if (event.type !== 'injury-roll') return [];
    return `${damage === 'mundane' ? 'pow' : damage} ${totalOf(event.pow)} vs ${totalOf(event.armor)}`;
  });
}

function changesTo(scene: Scene, was: Piece, is: Piece): string[] {
  if (is.fate !== was.fate) return [is.fate ?? 'returned'];
  const numbers: [string, number][] = [
    ['E', is.endurance - was.endurance],
    ['M', is.mana - was.mana],
    ['injuries', is.injuries - was.injuries],
    ...COUNTERS.map((counter): [string, number] => [counter, is.counters[counter] - was.counters[counter]]),
  ];
  const { id } = scene.table.members[is.index];
  const turn = scene.all('faced').find(({ piece, how }) => piece === id && how === 'turned');
  const place = is.at === NONE ? 'in reserve' : `at ${scene.located(scene.table.board.names[is.at])}`;
  return [
    ...numbers.flatMap(([name, change]) => (change === 0 ? [] : name + signed(change).replace('−', '-'))),
    ...(is.at !== was.at && is.fate === null ? [place] : []),
    ...(turn ? [`faces ${turn.facing}`] : []),
  ];
}

/** Such as `user E-2 M-1; foe injuries+1 stun+1`. */
export function changesSince(scene: Scene, before: readonly Piece[]): string[] {
  return scene.state.pieces.flatMap((piece) => {
    const changes = changesTo(scene, before[piece.index], piece);
    return changes.length > 0 ? [scene.table.members[piece.index].character.id, ...changes].join(' ') : [];
  });
}

/**
 * Its scripts are written actions in which `it` is the entry on trial and a piece needs no colour, as in
 * `attack blade; target user; react it`. They may also `finish`, wait `until` a piece, or call the `referee`.
 * No script changes the trial that it is played on.
 */
export class Trial {
  constructor(
    readonly scene: Scene,
    private readonly entry: string,
  ) {}

  after(script: string): Trial {
    const scene = this.scene.fork();
    for (const step of script.split('; ').map((each) => this.spelt(each))) {
      const [verb, ...words] = step.split(' ');
      if (verb === 'finish') scene.finish();
      else if (verb === 'until') scene.until(words[0]);
      else if (verb === 'referee') scene.referee(words.join(' '));
      else scene.play(step);
    }
    return new Trial(scene, this.entry);
  }

  /** `outcome` is the sums of the rolls, then what has changed about each piece, then any decision but the next action. */
  shows(script: string, outcome: string): Trial {
    const later = this.after(script);
    const { scene } = later;
    const { kind } = scene.state.stack.at(-1) ?? { kind: 'nothing' };
    const waiting = kind === 'act' || kind === 'pick' ? [] : [`awaits ${kind}`];
    const seen = [
      ...rollsIn(scene.events, this.scene.state.strikes.at(-1)?.damage),
      ...changesSince(scene, this.scene.state.pieces),
      ...waiting,
    ];
    strictEqual(seen.join('; '), outcome, `“${script}” gives “${seen.join('; ')}”, and not “${outcome}”.`);
    return later;
  }

  /** Whether the last step of a script is offered, once the others have been played. */
  allows(script: string): boolean {
    const steps = script.split('; ');
    const { scene } = steps.length > 1 ? this.after(steps.slice(0, -1).join('; ')) : this;
    return scene.options.includes(this.spelt(steps.at(-1)!));
  }

  offers(script: string): this {
    ok(this.allows(script), `“${script}” is not offered.`);
    return this;
  }

  bars(script: string): this {
    ok(!this.allows(script), `“${script}” is offered.`);
    return this;
  }

  private spelt(step: string): string {
    const idOf = (word: string): string =>
      this.scene.table.members.find(({ character }) => character.id === word)?.id ?? word;
    const words = step.replace('react it', 'react user it').split(' ');
    return words.map((word) => (word === 'it' ? this.entry : idOf(word))).join(' ');
  }
}
