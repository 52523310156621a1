// Powers are whatever an author writes, so the bot judges one by trying it on a copy of the position.
import type { Random } from '../../core/random';
import type { Action } from '../actions';
import type { FrameOf } from '../frames';
import { answer, currentOptions, currentWeights, topFrame } from '../rules/machine';
import type { Play } from '../rules/play';
import { findUnit, isChampion, onMap } from '../rules/units';
import { cloneState, type State } from '../state';
import { type Lore, roadFrom } from './lore';
import { remedyMerits } from './remedies';
import { costOfPosition } from './standing';
import { sceneOf, Traveller } from './traveller';

/** About how many endings of one option are looked at. */
const EFFORT = 6;
const MOST_TILES = 4;

/** Whether all that a decision set off is over, so that the position can be judged. */
function isSettled(play: Play): boolean {
  if (play.state.actor === null) return true;
  const { kind } = topFrame(play);
  if (kind === 'roll') return !play.state.stack.some((frame) => frame.kind === 'effects');
  return kind === 'step' || kind === 'pick' || kind === 'learn' || kind === 'shop';
}

/** Of many tiles, those that are likely to serve: for a champion safe and far along, for an enemy near its prey. */
export function shortList(lore: Lore, play: Play, options: readonly Action[]): readonly Action[] {
  if (options.length <= MOST_TILES || options[0].type !== 'tile') return options;
  const { table, state } = play;
  const { source, effect } = topFrame(play) as FrameOf<'place'>;
  const owner = findUnit(state, source.unit)!;
  const traveller = isChampion(owner) ? new Traveller(sceneOf(lore, state), owner) : undefined;
  const prey = state.champions.filter(onMap).map(({ at }) => table.distances.from(at));
  const costOf = (tile: number): number => {
    if (!traveller)
      return (
        Math.min(lore.wholeRoad, ...prey.map((distances) => distances[tile])) +
        roadFrom(lore.onFoot, tile) / 100
      );
    return (
      traveller.burden(tile) +
      (effect.type === 'teleport' && state.dice.length === 0 ? traveller.danger(tile) : 0)
    );
  };
  return options
    .map((action) => ({ action, cost: action.type === 'tile' ? costOf(action.tile) : 0 }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_TILES)
    .map(({ action }) => action);
}

export class LookAhead {
  constructor(
    private readonly lore: Lore,
    private readonly random: Random,
  ) {}

  /** What the position will cost the champions once an action has run its course. */
  costAfter(state: State, action: Action, effort = EFFORT): number {
    const play = { table: this.lore.table, state: cloneState(state), events: undefined };
    answer(play, action);
    while (!isSettled(play)) {
      const options = currentOptions(play);
      const branching = options.length > 1 ? this.costOfBranches(play, options, effort) : undefined;
      if (branching !== undefined) return branching;
      answer(play, this.likely(play, options));
    }
    return costOfPosition(this.lore, play.state);
  }

  /** Undefined where the effort does not allow trying every option. */
  private costOfBranches(play: Play, options: readonly Action[], effort: number): number | undefined {
    const { state } = play;
    if (effort < 2 || (state.actor !== 'chance' && topFrame(play).kind === 'test')) return undefined;
    const tried =
      state.actor === 'chance' && options.length > effort
        ? Array.from({ length: Math.floor(effort) }, () => this.drawn(play, options))
        : shortList(this.lore, play, options);
    const costs = tried.map((option) => this.costAfter(state, option, effort / tried.length));
    if (state.actor !== 'chance')
      return state.actor === 'champions' ? Math.min(...costs) : Math.max(...costs);
    const weights = tried === options ? currentWeights(play) : tried.map(() => 1);
    const total = weights.reduce((sum, weight) => sum + weight);
    return costs.reduce((sum, cost, index) => sum + cost * weights[index], 0) / total;
  }

  private drawn(play: Play, options: readonly Action[]): Action {
    return options[this.random.weighted(currentWeights(play))];
  }

  private likely(play: Play, options: readonly Action[]): Action {
    if (play.state.actor === 'chance') return this.drawn(play, options);
    const frame = topFrame(play);
    if (frame.kind !== 'test')
      return frame.kind === 'window' ? options.at(-1)! : shortList(this.lore, play, options)[0];
    const merits = remedyMerits(sceneOf(this.lore, play.state), frame, options);
    return options[merits.indexOf(Math.max(...merits))];
  }
}
