import { CHANCE } from '../../../../engine/core/game';
import type { Action } from '../../../../engine/labyrinth/actions';
import type { Frame } from '../../../../engine/labyrinth/frames';
import { whyIdle, whyNotThere } from '../../../../engine/labyrinth/queries/refusals';
import { type Reach, reachOf } from '../../../../engine/labyrinth/queries/routes';
import { topFrame } from '../../../../engine/labyrinth/rules/play';
import { figuresAt, isStanding } from '../../../../engine/labyrinth/rules/tokens';
import type { Token } from '../../../../engine/labyrinth/state';
import { notify } from '../../../shell/messages/notices.svelte';
import { ask } from '../../../shell/messages/questions.svelte';
import type { Director } from './director.svelte';
import { consequencesOf, labelOf } from './intent-words';
import {
  type Act,
  cellsOf,
  type Intent,
  intentsOf,
  journeysTo,
  obviousCellsOf,
  obviousIntents,
  travelling,
} from './intents';

/** Whom a person has chosen, what they are pointing at, and what a click there would do. */
export class Aiming {
  readonly options: readonly Action[];
  /** The decision that a person is to make. A draw of their own is none. */
  readonly frame: Frame | undefined;
  /** The option that the hint advises. */
  readonly advised: Action | undefined;
  readonly acts: readonly Act[];
  /** The characters that can do something. */
  readonly able: readonly Token[];
  readonly selected: Token | undefined;
  readonly reach: Reach | undefined;
  /** The deeds that a click does unasked: the chosen character's first. */
  readonly obvious: readonly Intent[];
  /** The aims of the deed whose button was pressed, if one was. */
  readonly aims: readonly Intent[] | null;
  /** What a click on the cell that is pointed at could mean. */
  readonly pointed: readonly Intent[];
  cursor: number | null = $state(null);
  /** The cell of a piece that is pointed at in a panel. */
  marked: number | null = $state(null);

  // Each decision starts these afresh.
  armed: Act | null;
  /** The meanings of the last click, where it had several. */
  menu: readonly Intent[] | null;
  /** Those of the button that is pointed at. */
  considered: readonly Intent[];

  /** The number of the turn in which a character was chosen, so that no choice outlasts it. */
  private choice: { token: number; turn: number } | null = $state.raw(null);
  /** The move under way was begun to go step by step, so no click ends it. */
  private isStepwise = $state(false);

  constructor(private readonly director: Director) {
    const { controller } = director;
    const afresh = <Value>(value: Value): Value => (void this.options, void this.selected, value);
    this.options = $derived(controller.isAsking ? controller.game.options(controller.state) : []);
    this.frame = $derived(
      controller.isAsking && controller.game.actor(controller.state) !== CHANCE
        ? topFrame(director.sight)
        : undefined,
    );
    this.advised = $derived(this.options.find((option) => controller.hints.advises(option)));
    this.acts = $derived(this.options.filter((option) => option.type === 'act'));
    this.able = $derived(
      director.sight.tokens.filter(({ id }) => this.acts.some(({ token }) => token === id)),
    );
    this.selected = $derived(this.findSelected());
    this.reach = $derived(
      this.selected && this.frame?.kind !== 'aim' ? reachOf(director.play, this.selected) : undefined,
    );
    this.obvious = $derived(obviousIntents(director.play, this.acts));
    this.armed = $derived(afresh(null));
    this.menu = $derived(afresh(null));
    this.considered = $derived(afresh([]));
    this.aims = $derived(this.findAims());
    this.pointed = $derived(this.cursor === null ? [] : this.intentsAt(this.cursor));
  }

  /** The one intent whose route, fight or turn the board shows. */
  get previewed(): Intent | undefined {
    if (this.considered.length > 0) return this.considered.length === 1 ? this.considered[0] : undefined;
    return this.pointed.find(({ actions }) => actions.length > 0);
  }

  get goesStepwise(): boolean {
    return this.isStepwise && this.frame?.kind === 'move';
  }

  point(cell: number | null): void {
    this.cursor = cell;
    // The keys may have taken over from a pointer that still rests on a button.
    if (cell !== null) [this.marked, this.considered] = [null, []];
  }

  arm(act: Act): void {
    this.armed = act;
    this.considered = [];
  }

  select(token: Token | null): void {
    if (this.advised?.type === 'act' && this.advised.token !== token?.id)
      this.director.controller.hints.dismiss();
    this.choice = token && { token: token.index, turn: this.director.sight.turn.number };
    if (token) this.director.follow(token.at);
  }

  selectNext(): void {
    const next =
      this.able[(this.able.findIndex(({ index }) => index === this.selected?.index) + 1) % this.able.length];
    this.select(next ?? null);
    this.point(next?.at ?? null);
  }

  /** Takes back the last thing that was only chosen, and not yet done. */
  backOut(): void {
    this.considered = [];
    if (this.menu) this.menu = null;
    else if (this.armed) this.armed = null;
    else this.select(null);
  }

  intentsAt(cell: number): Intent[] {
    const { play } = this.director;
    const { selected, reach, aims } = this;
    if (aims) return aims.filter((intent) => cellsOf(play, intent).includes(cell));
    if (this.goesStepwise) return this.stepsTo(cell);
    const others = this.able.filter(({ at, index }) => at === cell && index !== selected?.index);
    const choices = others.map((token): Intent => ({ token, actions: [] }));
    const deeds = this.obvious.filter((intent) => obviousCellsOf(play, intent).includes(cell));
    const own = deeds.filter(({ token }) => token.index === selected?.index);
    const isFriend = others.some((token) => token.owner === play.state.turn.seat && isStanding(play, token));
    if (isFriend) return [...own.filter(({ act }) => act!.deed === 'attack'), ...choices];
    const journeys = selected && reach ? journeysTo(play, selected, reach, cell) : [];
    const meant = [
      ...own,
      ...journeys.filter(({ act }) => !act || !own.some((each) => each.act!.deed === act.deed)),
    ];
    // A room is the same whoever reveals it, and walking up to it would only cost more.
    const reveal = deeds.find(({ act }) => act!.deed === 'reveal');
    if (reveal) return [own[0] ?? reveal];
    return [...(meant.length > 0 ? meant : deeds), ...choices];
  }

  /** Why a click on a cell does nothing. */
  refusalAt(cell: number): string | null {
    const { play } = this.director;
    const { frame, selected } = this;
    if (!frame || this.intentsAt(cell).length > 0) return null;
    const [figure] = play.state.round > 0 ? figuresAt(play, cell) : [];
    if (frame.kind === 'action-card')
      return figure?.owner === play.state.turn.seat ? whyIdle(play, figure) : null;
    if (this.aims || this.goesStepwise || (frame.kind !== 'act' && frame.kind !== 'move')) return null;
    if (frame.kind === 'move' && figure?.owner === play.state.turn.seat && figure.index !== selected?.index)
      return 'Finish the move that is under way first.';
    if (frame.kind === 'act' && figure?.owner === play.state.turn.seat && figure.index !== selected?.index)
      return whyIdle(play, figure);
    return selected ? whyNotThere(play, selected, cell) : null;
  }

  /** Does what a click on a cell means, or says why it means nothing. */
  take(cell: number): void {
    const { controller } = this.director;
    const option = this.options.find(
      (each) => (each.type === 'place' || each.type === 'dodge') && each.cell === cell,
    );
    const intents = this.intentsAt(cell);
    const refusal = this.refusalAt(cell);
    this.menu = intents.length > 1 ? intents : null;
    if (option) void controller.choose(option);
    else if (intents.length === 1) void this.pursue(intents[0]);
    else if (refusal) notify(refusal, 'info', 'refusal');
    else if (intents.length === 0 && cell === this.selected?.at) this.leaveAlone();
  }

  async pursue(intent: Intent): Promise<void> {
    const { controller, play } = this.director;
    const losses = consequencesOf(play, intent).filter(({ tone }) => tone === 'refusal');
    if (losses.length > 0) {
      const title = `${labelOf(play, intent)}?`;
      const answers = [{ value: 'yes', label: 'Do it anyway' }];
      const asked = this.options;
      const answer = await ask({ title, paragraphs: losses.map(({ text }) => text), answers });
      if (answer === null || this.options !== asked) return;
    }
    this.menu = null;
    if (this.frame?.kind === 'act') this.isStepwise = intent.act?.deed === 'move';
    this.select(intent.token);
    if (intent.actions.length > 0) await controller.chooseAll(intent.actions);
  }

  /** A click on the chosen character ends its move, or lets go of it. */
  private leaveAlone(): void {
    const stop = this.options.find(({ type }) => type === 'stop');
    if (stop) void this.director.controller.choose(stop);
    else this.backOut();
  }

  private stepsTo(cell: number): Intent[] {
    const { passings, stops } = this.reach!;
    const route = [passings.get(cell), stops.get(cell)].find((each) => each?.points === 0);
    return route ? [travelling(this.selected!, route)] : [];
  }

  private findSelected(): Token | undefined {
    const { frame, able, choice, advised } = this;
    const { tokens, turn } = this.director.sight;
    if (frame?.kind === 'move' || frame?.kind === 'aim') return tokens[frame.token];
    if (advised?.type === 'act') return able.find(({ id }) => id === advised.token);
    const chosen = able.find(({ index }) => index === choice?.token && turn.number === choice.turn);
    return chosen ?? (able.length === 1 ? able[0] : undefined);
  }

  private findAims(): Intent[] | null {
    const { frame, armed, selected } = this;
    if (frame?.kind !== 'aim') return armed && intentsOf(this.director.play, armed);
    // The deed is chosen already, as after a hint, and only its aim is left.
    const source = this.director.sight.tokens[frame.source]?.id;
    const act: Act = { type: 'act', deed: frame.deed, token: selected!.id, source };
    return intentsOf(this.director.play, act).map((intent) => ({
      ...intent,
      actions: intent.actions.slice(1),
    }));
  }
}
