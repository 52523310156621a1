import { CHANCE, type Game } from '../../engine/core/game';
import { ROLL } from '../../engine/teaching/lesson';
import type { ActionOf, GameModule, StateOf } from '../games/game-module';
import { notify } from '../shell/messages/notices.svelte';
import type { Tutor } from '../tutorial/tutor.svelte';
import { Adviser } from './bots/adviser';
import { botName, sharedName } from './bots/bot-names';
import { BotSeats } from './bots/bot-seats.svelte';
import { Clock } from './clock.svelte';
import { playGesture } from './gesture';
import { HeadStart } from './head-start.svelte';
import { Hints } from './bots/hints.svelte';
import { type Identity, type Orders, Saver } from './saver.svelte';
import { type Call, Secrecy } from './secrecy.svelte';
import { Showing } from './showing.svelte';
import type { Opening, Sitting } from './sitting';
import { StandIn } from './bots/stand-in';

export type { Presenter } from './showing.svelte';

/** However soon a bot knows its answer, it waits so many milliseconds, so that people can follow its moves. */
const BOT_PAUSE = 550;

/** Runs one game in the window: takes people's and bots' actions, plays what needs nobody, saves, and has it all shown. */
export class PlayController<Rules extends Game = Game> extends Showing<Rules> {
  readonly module: GameModule;
  readonly identity: Identity;
  readonly bots: BotSeats;
  readonly hints: Hints;
  readonly secrecy: Secrecy;
  readonly saver: Saver;
  readonly clock: Clock;
  readonly headStart = new HeadStart();
  ownDice: boolean;
  orders: Orders;
  /** The game stands still for the referee, so that no roll comes between a change and its undo. */
  refereeing = $state(false);
  /** Of a tutorial. While it leads, it has the say over every decision. */
  tutor: Tutor | undefined;

  private readonly adviser: Adviser;
  private readonly standIn: StandIn;
  /** Nothing is played behind the opening story. */
  private underWay = $state(false);

  /** `starting.ts` has the ways to get one. */
  constructor(
    sitting: Sitting,
    { ownDice = false, bots = {}, orders = {}, timeSpent, fillInWhile }: Opening = {},
  ) {
    const { module, identity, session } = sitting;
    super(session);
    this.module = module;
    this.identity = identity;
    this.ownDice = $state(ownDice);
    this.orders = $state.raw(orders);
    this.clock = new Clock(this, timeSpent);
    this.saver = new Saver(module, identity, session, () => ({
      ownDice: this.ownDice,
      bots: this.bots.seating,
      ...(Object.keys(this.orders).length > 0 && { orders: this.orders }),
      ...this.clock.record,
    }));
    this.adviser = new Adviser(identity, session);
    this.hints = new Hints(this, this.adviser);
    this.bots = new BotSeats(
      {
        module,
        game: session.game,
        adviser: this.adviser,
        onchange: () => this.waysChanged(),
        onreseat: () => this.secrecy.hide(),
      },
      bots,
    );
    this.secrecy = new Secrecy(sitting, {
      people: () => this.bots.people,
      onhide: () => this.hints.dismiss(),
    });
    this.standIn = new StandIn(session, this.bots, this.adviser);
    if (fillInWhile) this.standIn.engage(this.bots.people, fillInWhile);
  }

  get isPlaytest(): boolean {
    return this.identity.isPlaytest === true;
  }

  get viewer(): string | null {
    return this.secrecy.viewer;
  }

  /** Set while the screen must change hands before the game goes on. */
  get curtain(): Call | null {
    return this.underWay && !this.busy && !this.standsStill ? this.secrecy.call : null;
  }

  /** Whether a person's action would be taken now. Only then may a table show the options, which can be secret. */
  get isAsking(): boolean {
    if (this.tutor?.isTalking || this.secrecy.call !== null) return false;
    return !this.busy && !this.standsStill && !this.isOver && this.bots.inTurn(this.state) === null;
  }

  /** The seat whose bot is deciding, if one is. */
  get thinker(): string | null {
    const mayThink = this.underWay && !this.busy && !this.standsStill && !this.tutor?.isLeading;
    return mayThink ? this.bots.inTurn(this.state) : null;
  }

  /** The game is going on without a person: events are being shown, or a bot is deciding. */
  get isRunning(): boolean {
    return this.busy || this.thinker !== null;
  }

  private get standsStill(): boolean {
    return this.refereeing || this.bots.paused || this.bots.choosing || this.replayAt !== null;
  }

  get undoRefusal(): string | null {
    void this.history;
    // Until a bot has answered, taking a decision back tells nobody anything.
    const botIsNext = this.bots.inTurn(this.session.state) !== null;
    return this.session.whyNoUndo((state) => (botIsNext ? null : this.module.personAt(this.game, state)));
  }

  get canRedo(): boolean {
    void this.history;
    return this.session.canRedo;
  }

  /** What could have been chosen in place of the last action. */
  get optionsBeforeLast(): readonly ActionOf<Rules>[] {
    const before = this.session.stateAfter(this.history.length - 2);
    return before === null || this.tutor?.isLeading ? [] : this.game.options(before);
  }

  /** Who has a seat now: a bot by its level, or a person by the name that they gave. Null if they gave none. At the end, both if both played. */
  playerName(seat: string): string | null {
    const level = this.bots.levelOf(seat);
    const name = this.identity.setup.players?.[this.module.playerIn(this.game, seat)] || null;
    if (!level) return name;
    return this.isOver && this.wasPlayedByHand(seat) ? sharedName(name, level) : botName(level);
  }

  wasPlayedByHand(seat: string): boolean {
    return this.history.some(({ kind, actor, bot }) => kind === 'choice' && actor === seat && !bot);
  }

  close(): void {
    this.closed = true;
    this.clock.save();
    this.adviser.close();
    this.skip(true);
  }

  skip(dismiss = false): void {
    if (!this.isRunning) return;
    this.pace.skip();
    this.presenter?.skip(dismiss);
  }

  /** Plays on from where the game stands, as far as it goes without a person. */
  carryOn(): Promise<void> {
    this.underWay = true;
    return this.playOn();
  }

  async choose(action: ActionOf<Rules>): Promise<void> {
    await this.decide([this.game.write(action)], () => this.session.play(action));
  }

  /** Makes several decisions of one seat as one gesture: they are saved once, shown in order, and undone together. */
  async chooseAll(actions: readonly ActionOf<Rules>[]): Promise<void> {
    const written = actions.map((action) => this.game.write(action));
    await this.decide(written, () => playGesture(this.session, written));
  }

  /** Lets the app make a roll that was waiting for a person. */
  async roll(): Promise<void> {
    await this.decide([ROLL], () => this.session.roll());
  }

  /** Has a bot decide for people, at once and with no curtain, until a position comes of which `whileTrue` is not. */
  fillIn(whileTrue: (state: StateOf<Rules>) => boolean, seats = this.bots.people): Promise<void> {
    // In a lesson it counts as a stray move, like any other that was not asked for.
    if (this.tutor?.isLeading) return this.chooseAll([]);
    this.standIn.engage(seats, whileTrue as (state: unknown) => boolean);
    this.skip();
    return this.carryOn();
  }

  /** On a shared screen, shows the person in turn their own secrets, by way of the curtain. With false, hides them. */
  peek(on = true): void {
    if (!on) this.secrecy.hide();
    else if (this.isAsking) this.secrecy.peek();
  }

  /** The referee's changes come quickly one after another, so they are shown at once. */
  referee(change: string): void {
    if (this.busy) return;
    const entry = this.session.referee(change);
    if (typeof entry === 'string') notify(entry);
    else this.jump();
  }

  correct(index: number, action: ActionOf<Rules>): void {
    if (this.busy) return;
    this.session.correct(index, action);
    this.jump();
  }

  undo(): void {
    const refusal = this.undoRefusal;
    if (this.busy) return this.skip();
    if (refusal) return notify(refusal);
    this.session.undo();
    this.jump();
  }

  redo(): void {
    if (this.busy || !this.canRedo) return;
    this.session.redo();
    this.jump();
  }

  setRefereeing(on: boolean): void {
    this.refereeing = on;
    this.secrecy.hide();
    if (on) this.skip(true);
    void this.playOn();
  }

  setOwnDice(on: boolean): void {
    this.ownDice = on;
    this.waysChanged();
  }

  /** With null, a question is asked again. An order also answers the question at hand. */
  setOrders(changes: Record<string, Orders[string] | null>): void {
    const given = Object.entries({ ...this.orders, ...changes });
    this.orders = Object.fromEntries(given.flatMap(([key, order]) => (order ? [[key, order]] : [])));
    this.waysChanged();
  }

  protected finishShowing(): void {
    this.busy = false;
    // A skip lasts until a person's next decision, but not through a whole game of bots.
    if (this.thinker === null || this.bots.playAlone) this.pace.resume();
  }

  private waysChanged(): void {
    void this.saver.autosave();
    // A card may be waiting for a reader who has just left the game to the bots.
    if (this.bots.playAlone && !this.standsStill) this.presenter?.skip(true);
    void this.playOn();
  }

  private async decide(written: string[], act: () => void): Promise<void> {
    if (!this.isAsking) return;
    if (this.tutor?.isLeading) return this.tutor.accepts(written) ? this.carryOn() : undefined;
    this.headStart.begin();
    await this.playOn(act);
  }

  /** Whatever changes the game passes through here, so this is where questions to the bots go out of date. */
  private async playOn(act?: () => void): Promise<void> {
    if (this.busy || this.replayAt !== null) return;
    this.adviser.withdraw();
    this.hints.dismiss();
    this.busy = true;
    try {
      act?.();
      if (act) await this.commit(this.session.whyNoUndo(() => null) === null);
      while ((act || this.underWay) && !this.closed) {
        if (!this.standsStill && this.standIn.takesOver()) await this.letStandIn();
        else if (this.playUnattended()) await this.commit(false);
        else if (this.headStart.isOn && this.bots.inTurn(this.state) !== null) await this.headStart.end();
        else break;
      }
    } finally {
      void this.headStart.end();
      this.finishShowing();
    }
    const seat = this.thinker;
    if (seat === null || this.closed) return;
    const pause = this.pace.pause(BOT_PAUSE * (this.module.botPause?.(this.game, this.state) ?? 1));
    void this.bots.think(seat, pause, (action, level) =>
      this.playOn(() => this.session.playFor(level, action)),
    );
  }

  /** Makes the next roll or forced decision, and says whether there was one. */
  private playUnattended(): boolean {
    const { game, session, tutor } = this;
    if (tutor?.playOn()) return true;
    if (tutor?.isLeading) return false;
    const actor = game.actor(session.state);
    if (actor === null || this.standsStill) return false;
    const lastResort = this.clock.windUp(session.state);
    if (lastResort !== null) return Boolean(session.playTimedOut(lastResort));
    if (this.module.waitsForPerson(game, session.state, this.bots.people)) return false;
    const options = game.options(session.state);
    const isPerson = this.bots.people.includes(actor);
    const ordered = isPerson ? this.module.answerByOrder?.(game, session.state, this.orders) : null;
    if (actor === CHANCE && !this.ownDice) session.roll();
    else if (options.length === 1 || ordered) session.play(ordered ?? options[0], true);
    else return false;
    return true;
  }

  /**
   * What cannot be undone is on disk before anything of it is shown, so a kill can never take back a roll or a secret.
   * A decision that could be undone is shown first.
   */
  private async commit(isUndoable: boolean): Promise<void> {
    this.secrecy.follow();
    if (isUndoable) void this.saver.autosave(this.headStart.end());
    else await this.saver.autosave(this.headStart.ending);
    void this.headStart.end();
    await this.presentNews();
  }

  private async letStandIn(): Promise<void> {
    this.secrecy.hide();
    await this.standIn.play();
    this.secrecy.follow();
    await this.saver.autosave();
    this.showLatest();
  }

  private jump(): void {
    void this.saver.autosave();
    this.secrecy.follow(true);
    this.showLatest();
    void this.playOn();
  }
}
