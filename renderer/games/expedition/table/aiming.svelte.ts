import type { Action } from '../../../../engine/expedition/actions';
import type { Step } from '../../../../engine/expedition/map/routes';
import { previewStep, type StepPreview } from '../../../../engine/expedition/queries/step-preview';
import { legalSteps } from '../../../../engine/expedition/rules/legal-steps';
import { findUnit } from '../../../../engine/expedition/rules/units';
import type { Director } from './director.svelte';

/** What a person is pointing at on the board, and what a click there would do. */
export class Aiming {
  readonly options: readonly Action[];
  readonly steps: readonly Step[];
  readonly previews: ReadonlyMap<Step, StepPreview>;
  /** The option that the hint advises. */
  readonly advised: Action | undefined;
  /** The die whose destinations are lit. It starts as the hint's, or as the first that has any. */
  die: number | null;
  /** A unit that is being considered. A champion's destinations show before it is chosen. */
  considered: string | null;
  cursor: number | null = $state(null);

  constructor(private readonly director: Director) {
    const { controller } = director;
    this.options = $derived(controller.isAsking ? controller.game.options(controller.state) : []);
    this.steps = $derived(this.options.filter((option) => option.type === 'move'));
    this.previews = $derived(new Map(this.steps.map((step) => [step, previewStep(director.play, step)])));
    // Each decision starts afresh, since a clicked button goes without the pointer ever leaving it.
    this.considered = $derived.by(() => {
      void this.options;
      return null;
    });
    this.advised = $derived(this.options.find((option) => controller.hints.advises(option)));
    this.die = $derived((this.advisedStep ?? this.steps[0])?.die ?? null);
  }

  get advisedStep(): Step | undefined {
    return this.advised?.type === 'move' ? this.advised : undefined;
  }

  get advisedCell(): number | undefined {
    const cell = this.advised ? this.cellFor(this.advised) : -1;
    return cell >= 0 ? cell : undefined;
  }

  /** The cells that answer the prompt. */
  get lit(): number[] {
    const cells = this.options.map((option) =>
      option.type === 'move' && option.die !== this.die ? -1 : this.cellFor(option),
    );
    return cells.filter((cell) => cell >= 0);
  }

  get consideredSteps(): Step[] {
    const { play } = this.director;
    const pointed = this.cursor === null ? undefined : this.actionAt(this.cursor);
    const id = this.considered ?? (pointed?.type === 'champion' ? pointed.unit : null);
    const offered = this.options.some((option) => option.type === 'champion' && option.unit === id);
    return offered ? legalSteps(play, findUnit(play.state, id)!) : [];
  }

  get preview(): StepPreview | undefined {
    const action = this.cursor === null ? undefined : this.actionAt(this.cursor);
    return action?.type === 'move' ? this.previews.get(action) : undefined;
  }

  /** The chosen die's step comes first. A tile that only another die reaches takes that die. */
  actionAt(cell: number): Action | undefined {
    const there = this.options.filter((option) => this.cellFor(option) === cell);
    return there.find((option) => option.type === 'move' && option.die === this.die) ?? there[0];
  }

  point(cell: number | null): void {
    this.cursor = cell;
  }

  consider(champion: string | null): void {
    this.considered = champion;
  }

  /** Does what a click on a cell means, if anything. */
  take(cell: number): void {
    const { controller, view } = this.director;
    const action = this.actionAt(cell);
    const champion = view.champions.find(({ id }) => this.director.cellOfUnit(id) === cell);
    if (action?.type === 'move' || action?.type === 'tile') this.cursor = null;
    if (action) void controller.choose(action);
    else if (champion) this.chooseUnit(champion.id);
  }

  canChoose(unit: string): boolean {
    const { controller, view } = this.director;
    const choices =
      this.mayChangeMind() && unit !== view.active ? controller.optionsBeforeLast : this.options;
    return choices.some(
      (option) => (option.type === 'champion' || option.type === 'target') && option.unit === unit,
    );
  }

  chooseUnit(unit: string): void {
    const { controller } = this.director;
    if (!this.canChoose(unit)) return;
    if (this.mayChangeMind()) controller.undo();
    const action = this.options.find((option) => 'unit' in option && option.unit === unit);
    if (action) void controller.choose(action);
  }

  /** Until the chosen champion has done anything, a click on another takes that one instead. */
  private mayChangeMind(): boolean {
    const last = this.director.controller.history.at(-1);
    const isOwnChoice = last?.kind === 'choice' && !last.bot;
    return this.steps.length > 0 && isOwnChoice && last.action?.startsWith('champion ') === true;
  }

  private cellFor(option: Action): number {
    if (option.type === 'move') return option.to;
    if (option.type === 'tile') return option.tile;
    return option.type === 'champion' || option.type === 'target'
      ? this.director.cellOfUnit(option.unit)
      : -1;
  }
}
