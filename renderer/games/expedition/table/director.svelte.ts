import { cellNamed, NO_CELL } from '../../../../engine/core/grid';
import { signed } from '../../../../engine/core/words';
import type { DeckId } from '../../../../engine/expedition/content/decks';
import type { EventOf, ExpeditionEvent } from '../../../../engine/expedition/events';
import { pending } from '../../../../engine/expedition/frames';
import type { ExpeditionGame } from '../../../../engine/expedition/game';
import type { Play } from '../../../../engine/expedition/rules/play';
import type { Table } from '../../../../engine/expedition/table';
import { cardIn, powerNamed } from '../../../../engine/expedition/text/log';
import type { View } from '../../../../engine/expedition/view';
import type { PlayController, Presenter } from '../../../play/controller.svelte';
import type { Sound } from '../../../play/sound';
import { Directing } from '../../../play/table/directing.svelte';
import { viewAfter } from './shown-view';

export type Controller = PlayController<ExpeditionGame>;

export interface DrawnCard {
  deck: DeckId;
  id: string;
  /** Of a challenge, once it is tested. */
  passed?: boolean;
}

/** How long things stay in sight, in milliseconds. */
const GLANCE = 300;
const LOOK = 650;
const READ = 950;

const IN_PLACE_MOVES = ['teleport', 'portal', 'home'];

/** Stages a game's events one after another: on the board, on the cards, and in sound. */
export class Director extends Directing<ExpeditionGame> implements Presenter {
  readonly table: Table;
  /** The position as far as its events have been shown. */
  view: View;
  card: DrawnCard | null = $state.raw(null);
  /** Whether the test on show has been passed, once that is settled. */
  verdict: boolean | null = $state(null);
  /** Set while a story waits to be read. Calling it goes on. */
  proceed: (() => void) | null = $state.raw(null);
  /** Counts the rolls, so that dice tumble even when they come up as before. */
  throws = $state(0);
  /** The last roll was of one die of a test, so the other lies still. */
  rerolled = $state(false);
  /** Something other than a purchase has happened since the shop was open. */
  leftShop = $state(false);
  /** The route of an attacker whose attack is not settled yet. */
  approach: number[] = $state.raw([]);

  constructor(controller: Controller) {
    super(controller);
    this.table = controller.game.table;
    this.view = $state.raw(controller.game.view(controller.state, null));
    this.card = this.cardInPlay();
    controller.attach(this);
  }

  /** The settled position, for the engine's queries. */
  get play(): Play {
    return { table: this.table, state: this.controller.state };
  }

  cellOf(place: string): number {
    return cellNamed(this.table.board.grid, place);
  }

  cellOfUnit(id: string | null): number {
    const { champions, enemies } = this.view;
    return this.cellOf([...champions, ...enemies].find((unit) => unit.id === id)?.at ?? '');
  }

  locate(tile: string): DOMRect | undefined {
    return this.board?.boxOf(this.cellOf(tile));
  }

  catchUp(afresh: boolean): void {
    this.view = this.controller.game.view(this.controller.state, null);
    this.verdict = null;
    this.leftShop = false;
    if (afresh) this.narration = null;
    const stays = ['roll', 'test', 'draw', 'choice', 'manual', 'power'].includes(
      this.view.decision?.kind ?? '',
    );
    if (afresh || !stays) this.card = this.cardInPlay();
    // An attacker waits beside its target for as long as the attack is open.
    if (afresh || !pending(this.controller.state.stack, 'advance')) this.approach = [];
    if (this.approach.length === 0) this.board?.settle();
  }

  skip(dismiss: boolean): void {
    this.board?.skip();
    if (dismiss) this.proceed?.();
  }

  async present(event: ExpeditionEvent): Promise<void> {
    this.narrate(event);
    if (event.type !== 'acquire' && event.type !== 'change') this.leftShop = true;
    if (event.type === 'moved') return this.move(event);
    const cell = 'unit' in event ? this.cellOfUnit(event.unit) : NO_CELL;
    this.view = viewAfter(this.table, this.view, event);
    switch (event.type) {
      case 'turn':
        this.card = null;
        return;
      case 'roll':
      case 'test-roll':
        this.throws++;
        this.rerolled = event.type === 'test-roll' && event.reroll;
        return this.beat('dice', LOOK);
      case 'adjust':
      case 'test-bonus':
        return this.beat('step', GLANCE);
      case 'activate':
        if (cell !== NO_CELL) this.board?.reveal(cell);
        return;
      case 'idle':
        return this.beat(null, event.reason === 'no-target' ? 0 : READ);
      case 'attack':
        return this.attack(event);
      case 'stay':
        return this.fallBack(event.unit);
      case 'test':
        this.verdict = null;
        return this.beat(null, GLANCE);
      case 'test-result':
        return this.conclude(event);
      case 'change':
        return this.change(event, cell);
      case 'prevent':
        return this.flash(cell, 'help', 'step', 'Blocked');
      case 'halt':
        return this.flash(cell, 'harm', null, 'Stopped');
      case 'stun':
        return this.flash(cell, 'magic', 'magic', 'Stunned');
      case 'used':
        return this.flash(cell, 'magic', 'magic', powerNamed(this.table, event.unit, event.power).name);
      case 'safe':
        return this.flash(cell, 'help', 'triumph', 'Safe!');
      case 'defeated':
        return this.beat('hit', LOOK);
      case 'spawn':
        return this.flash(this.cellOf(event.at), 'harm', 'threat');
      case 'token':
        return this.beat('step', GLANCE);
      case 'draw':
        return this.draw(event);
      case 'acquire':
        return this.beat('gain', this.controller.history.at(-1)?.bot ? READ : 0);
      case 'ended':
        return this.beat(event.score > 0 ? null : 'lament', LOOK);
    }
  }

  /** The challenge being tested, which must show again when a game is resumed in the middle of it. */
  private cardInPlay(): DrawnCard | null {
    const { test } = this.view;
    if (test?.kind !== 'challenge') return null;
    const deck = cardIn(this.table, 'dungeon-challenge', test.subject)
      ? 'dungeon-challenge'
      : 'wilderness-challenge';
    return { deck, id: test.subject };
  }

  private async flash(
    cell: number,
    tone: 'harm' | 'help' | 'magic',
    sound: Sound | null,
    text?: string,
  ): Promise<void> {
    void this.beat(sound, 0);
    if (cell === NO_CELL || this.controller.pace.hurried) return;
    this.board?.reveal(cell);
    await this.board?.flash(cell, tone, text);
  }

  /** A replay and a game of bots go on by themselves, since their own controls can stop them. */
  private async untilRead(): Promise<void> {
    const { controller } = this;
    const { bots, pace } = controller;
    if (controller.replayAt !== null) return pace.pause(2 * READ);
    if (bots.playAlone) await pace.pause(3 * READ);
    if (controller.refereeing || (bots.playAlone && !bots.paused)) return;
    return new Promise((resolve) => {
      this.proceed = () => {
        this.proceed = null;
        resolve();
      };
    });
  }

  private async move(event: EventOf<'moved'>): Promise<void> {
    const route = event.route.map((place) => this.cellOf(place));
    const end = route[route.length - 1];
    // An attacker has come most of the way already.
    const cells = event.by === 'advance' && event.from !== 'outpost' ? [end] : route;
    if (event.by === 'advance') this.approach = [];
    if (end !== NO_CELL && !this.controller.pace.hurried) {
      // A piece that comes from the outpost first has to be on the board.
      if (event.from === 'outpost')
        this.view = viewAfter(this.table, this.view, { ...event, to: event.route[0] });
      this.board?.reveal(end);
      void this.beat(IN_PLACE_MOVES.includes(event.by) ? 'magic' : 'step', 0);
      await this.board?.hop(event.unit, cells);
    }
    this.view = viewAfter(this.table, this.view, event);
    if (end !== NO_CELL) this.board?.reveal(end);
    await this.beat(null, event.reasoned || end === NO_CELL ? GLANCE : 0);
  }

  private async attack({ unit, from, route }: EventOf<'attack'>): Promise<void> {
    this.approach = [from, ...route].map((place) => this.cellOf(place)).filter((cell) => cell !== NO_CELL);
    const target = this.approach[this.approach.length - 1];
    this.board?.reveal(target);
    await this.stageBoard?.hop(unit, this.approach.slice(0, -1));
    await this.stageBoard?.lunge(unit, target);
  }

  private async fallBack(unit: string): Promise<void> {
    const wayBack = this.approach.slice(0, -1).reverse();
    this.approach = [];
    await this.stageBoard?.hop(unit, wayBack);
    this.board?.settle();
  }

  private change({ resource, amount, cause }: EventOf<'change'>, cell: number): Promise<void> {
    if (amount < 0 && resource === 'health') return this.flash(cell, 'harm', 'hit', signed(amount));
    if (['price', 'cost', 'reroll', 'boost'].includes(cause)) return Promise.resolve();
    return this.flash(
      cell,
      amount > 0 ? 'help' : 'harm',
      amount > 0 ? 'gain' : 'fail',
      `${signed(amount)} ${resource}`,
    );
  }

  private async draw({ deck, card: id }: EventOf<'draw'>): Promise<void> {
    this.card = { deck, id };
    const isStory =
      this.table.episode.events?.some((event) => event.id === id && event.text) &&
      !deck.endsWith('-challenge');
    if (isStory) return this.beat('card', 0).then(() => this.untilRead());
    // These only lead to another card.
    await this.beat(
      'card',
      ['wilderness', 'challenge'].includes(id) || deck.endsWith('-challenge') ? LOOK : READ,
    );
  }

  private async conclude({ kind, passed }: EventOf<'test-result'>): Promise<void> {
    this.verdict = passed;
    const isStory = kind === 'challenge' && this.card !== null;
    if (isStory) this.card = { ...this.card!, passed };
    await this.beat(passed ? 'pass' : 'fail', isStory ? 0 : READ);
    if (isStory) await this.untilRead();
    this.view = { ...this.view, test: null };
    this.verdict = null;
  }
}
