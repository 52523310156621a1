import { CHANCE, type Game, type GameEvent } from '../../engine/core/game';
import { error, ProblemError } from '../../engine/core/problems';
import { type Episode, lookUpIn, type Setup } from '../../engine/core/ruleset';
import { contentOf, recordOf } from '../../engine/core/save';
import { type Entry, Session, type SessionRecord, standing } from '../../engine/core/session';
import type { SaveFile } from '../../engine/generated/save';
import { ROLL } from '../../engine/teaching/lesson';
import type { GameModule, StateOf } from '../games/game-module';
import { notify } from '../shell/notices.svelte';
import type { Tutor } from '../tutorial/tutor.svelte';
import { Adviser } from './adviser';
import { BotSeats } from './bot-seats.svelte';
import { Hints } from './hints.svelte';
import { Pace } from './pace';
import { type Identity, Saver, type Ways } from './saver';

type ActionOf<Rules extends Game> = Parameters<Rules['write']>[0];

/** However soon a bot knows its answer, it waits so many milliseconds, so that people can follow its moves. */
const BOT_PAUSE = 550;

/** A game's table, as the controller sees it. */
export interface Presenter {
  /** Shows one event happening, and settles when the next may follow. */
  present(event: GameEvent): Promise<void>;
  /** Shows the controller's state as it is. `afresh` after a jump in time, when nothing on show applies any more. */
  catchUp(afresh: boolean): void;
  /** Ends the motions under way. With `dismiss`, also whatever waits to be read. */
  skip(dismiss: boolean): void;
  /** Where a tile is in the window, if it is in sight. */
  locate(tile: string): DOMRect | undefined;
}

/** Runs one game in the window: takes people's and bots' actions, plays what needs nobody, saves, and has it all shown. */
export class PlayController<Rules extends Game = Game> {
  readonly pace = new Pace();
  readonly bots: BotSeats;
  readonly hints: Hints;
  /** The position on show. It lags behind the session while events are presented. */
  state: StateOf<Rules>;
  history: readonly Entry[];
  /** How far the log has got: all entries before `entry`, and so many of that one's events. */
  told: { entry: number; events: number };
  /** Events are being shown, and no action is taken. */
  busy = $state(false);
  ownDice: boolean;
  /** The game stands still for the referee, so that no roll comes between a change and its undo. */
  refereeing = $state(false);
  /** The entry of the history on show, during a replay. */
  replayAt: number | null = $state(null);
  /** Of a tutorial. While it leads, it has the say over every decision. */
  tutor: Tutor | undefined;

  private readonly saver: Saver;
  private readonly adviser: Adviser;
  /** Nothing is played behind the opening story. */
  private underWay = $state(false);
  private presenter: Presenter | undefined;
  private closed = false;

  private constructor(
    readonly module: GameModule,
    private readonly identity: Identity,
    private readonly session: Session,
    { ownDice = false, bots = {} }: Ways,
  ) {
    this.state = $state.raw(session.state as StateOf<Rules>);
    this.history = $state.raw(session.history);
    this.told = $state.raw({ entry: session.history.length, events: 0 });
    this.ownDice = $state(ownDice);
    this.saver = new Saver(module, identity, session, () => ({
      ownDice: this.ownDice,
      bots: this.bots.seating,
    }));
    this.adviser = new Adviser(identity, session);
    this.hints = new Hints(this, this.adviser);
    this.bots = new BotSeats(
      { module, game: session.game, adviser: this.adviser, onchange: () => this.waysChanged() },
      bots,
    );
  }

  static begin(
    module: GameModule,
    setup: Setup,
    library: Episode[],
    ways: Ways,
    id: string = crypto.randomUUID(),
  ): PlayController {
    // Playing on the save's own copy of the content proves that the copy is enough.
    const content = module.ruleset.contentFor(setup, lookUpIn(library));
    const session = Session.begin(module.ruleset.createGame(setup, lookUpIn(content)), setup.seed);
    const controller = new PlayController(module, { id, setup, content }, session, ways);
    void controller.saver.autosave();
    return controller;
  }

  /** `changes` are the referee's, and set the position up. Throws a ProblemError if one cannot be made. */
  static playtest(
    module: GameModule,
    setup: Setup,
    library: Episode[],
    changes: readonly string[],
  ): PlayController {
    const content = module.ruleset.contentFor(setup, lookUpIn(library));
    const session = Session.begin(module.ruleset.createGame(setup, lookUpIn(content)), setup.seed);
    for (const change of changes) {
      const refusal = session.referee(change);
      if (typeof refusal === 'string') throw new ProblemError([error('bad-position', '', refusal)]);
    }
    return new PlayController(
      module,
      { id: crypto.randomUUID(), setup, content, isPlaytest: true },
      session,
      {},
    );
  }

  /** A finished game of an author's draft, at the start of its replay. */
  static watch(module: GameModule, setup: Setup, content: Episode[], record: SessionRecord): PlayController {
    const session = Session.resume(module.ruleset.createGame(setup, lookUpIn(content)), record);
    const identity = { id: crypto.randomUUID(), setup, content, isPlaytest: true };
    const controller = new PlayController(module, identity, session, {});
    controller.seek(0);
    return controller;
  }

  static teach(module: GameModule, session: Session, tutor: Tutor): PlayController {
    const { setup, episode } = tutor.lesson;
    const identity = { id: crypto.randomUUID(), setup, content: [episode], isLesson: true };
    return Object.assign(new PlayController(module, identity, session, {}), { tutor });
  }

  /** With `branch` the game gets an autosave of its own, so that an old named save never overwrites later play. */
  static resume(module: GameModule, save: SaveFile, branch: boolean): PlayController {
    const identity = {
      id: branch ? crypto.randomUUID() : save.id,
      setup: save.setup,
      content: contentOf(save),
    };
    const game = module.ruleset.createGame(save.setup, lookUpIn(identity.content));
    return new PlayController(module, identity, Session.resume(game, recordOf(save)), save);
  }

  /** The next game of a match or a campaign, which takes over this one's autosave. */
  sequel(setup: Setup): PlayController {
    return PlayController.begin(
      this.module,
      setup,
      this.identity.content,
      this.waysFor(setup),
      this.identity.id,
    );
  }

  /** A new game with the same content, which leaves this one's autosave and replay in the library. */
  rematch(setup: Setup): PlayController {
    return PlayController.begin(this.module, setup, this.identity.content, this.waysFor(setup));
  }

  get game(): Rules {
    return this.session.game as Rules;
  }

  get isPlaytest(): boolean {
    return this.identity.isPlaytest === true;
  }

  get isOver(): boolean {
    return this.game.actor(this.state) === null;
  }

  /** Whether a person's action would be taken now. */
  get isAsking(): boolean {
    if (this.tutor?.isTalking) return false;
    return !this.busy && !this.standsStill && !this.isOver && this.bots.inTurn(this.state) === null;
  }

  /** The seat whose bot is deciding, if one is. */
  get thinker(): string | null {
    return this.busy || this.standsStill || !this.underWay ? null : this.bots.inTurn(this.state);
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

  /** The rolls and draws that the referee can correct, latest first, each with the position before it. */
  get correctable(): { index: number; before: StateOf<Rules> }[] {
    void this.history;
    return this.session
      .correctable()
      .map((index) => ({ index, before: this.session.stateBefore(index) as StateOf<Rules> }));
  }

  /** The entries that a replay stops at. There are none if the game was saved under other rules. */
  get replayStops(): number[] {
    const { history } = this;
    return this.session.stateAfter(0) === null
      ? []
      : standing(history).filter((index) => index === 0 || history[index].events.length > 0);
  }

  attach(presenter: Presenter): void {
    this.presenter = presenter;
  }

  locate(tile: string): DOMRect | undefined {
    return this.presenter?.locate(tile);
  }

  close(): void {
    this.closed = true;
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
    await this.decide(this.game.write(action), () => this.session.play(action));
  }

  /** Lets the app make a roll that was waiting for a person. */
  async roll(): Promise<void> {
    await this.decide(ROLL, () => this.session.roll());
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
    if (on) this.skip(true);
    void this.playOn();
  }

  setOwnDice(on: boolean): void {
    this.ownDice = on;
    this.waysChanged();
  }

  /** Shows the position after an entry, or with null ends the replay. */
  seek(index: number | null): void {
    if (this.busy) return;
    this.replayAt = index;
    this.showAfter(index ?? this.history.length - 1, true);
  }

  /** Shows an entry of the replay happening. */
  async replay(index: number): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.replayAt = index;
    await this.present(index);
    this.finishShowing();
  }

  saveAs(): Promise<void> {
    return this.saver.saveAs();
  }

  private waysFor(next: Setup): Ways {
    const game = this.module.ruleset.createGame(next, lookUpIn(this.identity.content));
    return { ownDice: this.ownDice, bots: this.bots.seatingIn(game) };
  }

  private waysChanged(): void {
    void this.saver.autosave();
    // A card may be waiting for a reader who has just left the game to the bots.
    if (this.bots.playAlone && !this.standsStill) this.presenter?.skip(true);
    void this.playOn();
  }

  private playOn(): Promise<void> {
    return this.run(() => this.underWay && this.playUnattended());
  }

  /** Whatever changes the game passes through here, so this is where questions to the bots go out of date. */
  private async run(act: () => unknown): Promise<void> {
    if (this.busy || this.replayAt !== null) return;
    this.adviser.withdraw();
    this.hints.dismiss();
    this.busy = true;
    try {
      for (let acted = act(); acted; acted = this.playUnattended()) await this.commit();
    } finally {
      this.finishShowing();
    }
    const seat = this.thinker;
    if (seat !== null && !this.closed)
      void this.bots.think(seat, this.pace.pause(BOT_PAUSE), (action, level) =>
        this.run(() => this.session.playFor(level, action)),
      );
  }

  private async decide(written: string, act: () => unknown): Promise<void> {
    if (!this.isAsking) return;
    if (!this.tutor?.isLeading) await this.run(act);
    else if (this.tutor.accepts(written)) await this.carryOn();
  }

  /** Makes the next roll or forced decision, and says whether there was one. */
  private playUnattended(): boolean {
    const { game, session, tutor } = this;
    if (!this.closed && tutor?.playOn()) return true;
    if (tutor?.isLeading) return false;
    const actor = game.actor(session.state);
    if (actor === null || this.closed || this.standsStill) return false;
    if (this.module.waitsForPerson(game, session.state, this.bots.people)) return false;
    const options = game.options(session.state);
    if (actor === CHANCE && !this.ownDice) session.roll();
    else if (options.length === 1) session.play(options[0], true);
    else return false;
    return true;
  }

  /** The newest entry is on disk before anything of it is shown, so a kill can never take back what was seen. */
  private async commit(): Promise<void> {
    await this.saver.autosave();
    this.history = this.session.history;
    await this.present(this.history.length - 1);
  }

  private async present(entry: number): Promise<void> {
    for (const [index, event] of this.history[entry].events.entries()) {
      this.told = { entry, events: index + 1 };
      if (!this.closed) await this.presenter?.present(event);
    }
    this.showAfter(entry, false);
  }

  private finishShowing(): void {
    this.busy = false;
    // A skip lasts until a person's next decision, but not through a whole game of bots.
    if (this.thinker === null || this.bots.playAlone) this.pace.resume();
  }

  private jump(): void {
    void this.saver.autosave();
    this.history = this.session.history;
    this.showAfter(this.history.length - 1, true);
    void this.playOn();
  }

  private showAfter(entry: number, afresh: boolean): void {
    this.state = this.session.stateAfter(entry) as StateOf<Rules>;
    this.told = { entry: entry + 1, events: 0 };
    if (!this.closed) this.presenter?.catchUp(afresh);
  }
}
