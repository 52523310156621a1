import { untrack } from 'svelte';
import { cellNamed } from '../../../../engine/core/grid';
import { signed } from '../../../../engine/core/words';
import type { EventOf, LabyrinthEvent } from '../../../../engine/labyrinth/events';
import type { LabyrinthGame } from '../../../../engine/labyrinth/game';
import { type Fight, fightOf } from '../../../../engine/labyrinth/queries/fights';
import type { Play } from '../../../../engine/labyrinth/rules/play';
import { tokenNamed } from '../../../../engine/labyrinth/rules/tokens';
import { concealed } from '../../../../engine/labyrinth/secrets';
import { ATTACK, DEFENCE, type State, type Token } from '../../../../engine/labyrinth/state';
import { seatNamed, type Table } from '../../../../engine/labyrinth/table';
import type { BurstTone } from '../../../board/art/burst';
import type { Terrain } from '../../../board/scene';
import type { PlayController, Presenter } from '../../../play/controller.svelte';
import { Directing } from '../../../play/table/directing.svelte';
import type { Sound } from '../../../play/sound';
import { Lie } from './lie';
import { sightAfter } from './sight-after';
import { areaOf, terrainOn } from './terrain';

export type Controller = PlayController<LabyrinthGame>;

/** A combat with both cards face up. The winner is a side, or null for a tie. */
export interface Verdict {
  fight: Fight;
  winner: number | null;
}

/** How long things stay in sight, in milliseconds. */
const GLANCE = 300;
const LOOK = 650;
const READ = 1900;

const EDGE_WORDS = { opened: 'Opened', closed: 'Closed', broken: 'Broken', breached: 'Broken' };

/** Stages a game's events one after another: on the board, on the cards, and in sound. */
export class Director extends Directing<LabyrinthGame> implements Presenter {
  readonly table: Table;
  readonly lie: Lie;
  /** What the viewer may see of the position, as far as its events have been shown. The table draws nothing else. */
  sight: State;
  readonly terrain: Terrain;
  verdict: Verdict | null = $state.raw(null);
  /** Set while a verdict waits to be read. Calling it goes on. */
  proceed: (() => void) | null = $state.raw(null);
  /** The token whose deed is being shown. */
  doer: string | null = $state(null);
  /** The cells at both ends of a shot of fire. */
  shot: number[] = $state.raw([]);
  /** Where the last point was earned. */
  private lastCell = 0;

  constructor(controller: Controller) {
    super(controller);
    const { table } = controller.game;
    this.table = table;
    this.lie = new Lie(table);
    this.sight = $derived(concealed(table, controller.state, seatNamed(table, controller.viewer)));
    const rooms = $derived(this.sight.rooms);
    this.terrain = $derived(terrainOn(this.lie, { rooms, tokens: untrack(() => this.sight.tokens) }));
    controller.attach(this);
  }

  get play(): Play {
    return { table: this.table, state: this.sight };
  }

  locate(tile: string): DOMRect | undefined {
    return this.board?.boxOf(this.lie.shown(this.cellOf(tile)));
  }

  /** Pans to a cell, if the board is zoomed in. */
  follow(cell: number): void {
    if (cell >= 0) this.board?.reveal(this.lie.shown(cell));
  }

  catchUp(afresh: boolean): void {
    const { table, controller } = this;
    this.sight = concealed(table, controller.state, seatNamed(table, controller.viewer));
    this.verdict = null;
    if (afresh) this.narration = this.doer = null;
    this.board?.settle();
  }

  skip(dismiss: boolean): void {
    this.board?.skip();
    if (dismiss) this.proceed?.();
  }

  async present(event: LabyrinthEvent): Promise<void> {
    this.narrate(event);
    if ('at' in event) this.lastCell = this.cellOf(event.at);
    if (event.type === 'moved') return this.move(event);
    if (event.type === 'fought') return this.judge(event);
    const earlier = this.terrain;
    this.sight = sightAfter(this.play, event);
    if (event.type === 'revealed' || event.type === 'level') return this.flip(event.place - 1, earlier);
    return this.stage(event);
  }

  private async stage(event: LabyrinthEvent): Promise<void> {
    switch (event.type) {
      case 'turn':
        this.doer = null;
        return this.beat(this.controller.bots.levelOf(event.seat) ? null : 'pass', 0);
      case 'deed':
        this.doer = event.token;
        return this.follow(this.tokenCalled(event.token)?.at ?? -1);
      case 'action-card':
      case 'combat-card':
      case 'lines-shown':
        return this.beat('card', 0);
      case 'lined-up':
      case 'hidden':
      case 'placed':
      case 'dropped':
        return this.beat('step', 0);
      case 'took':
        return this.beat('gain', 0);
      case 'rotated':
        return this.turn(event);
      case 'combat':
        return this.lunge(event);
      case 'fire':
        this.shot = [event.from, event.to].map((name) => this.cellOf(name));
        await this.beat('threat', GLANCE);
        this.shot = [];
        return;
      case 'wounded':
        return this.flash('harm', 'hit', 'Wounded');
      case 'died':
        return this.flash('harm', 'hit', 'Killed');
      case 'destroyed':
      case 'bridge-broke':
        return this.flash('harm', 'fail');
      case 'healed':
        return this.flash('help', 'gain', 'Healed');
      case 'escaped':
        return this.flash('help', 'triumph', 'Escaped!');
      case 'scored':
        return this.flash('help', 'gain', signed(event.points));
      case 'edge':
        return this.flash('help', 'hit', EDGE_WORDS[event.change]);
      case 'extra-points':
        this.lastCell = this.tokenCalled(event.token)?.at ?? this.lastCell;
        return this.flash('magic', 'magic', signed(event.points));
      case 'appeared':
      case 'illusion':
      case 'flood':
        return this.flash('magic', 'magic');
      case 'confused':
        return this.beat('magic', LOOK);
      case 'ended':
        return this.beat('triumph', LOOK);
    }
  }

  private cellOf(name: string): number {
    return cellNamed(this.table.board.grid, name);
  }

  private tokenCalled(id: string): Token | undefined {
    return tokenNamed(this.sight, id);
  }

  private async flash(tone: BurstTone, sound: Sound, text?: string): Promise<void> {
    void this.beat(sound, 0);
    this.follow(this.lastCell);
    await this.stageBoard?.flash(this.lie.shown(this.lastCell), tone, text);
  }

  private async move(event: EventOf<'moved'>): Promise<void> {
    const cell = this.cellOf(event.to);
    this.follow(cell);
    void this.beat(['teleport', 'telekinesis', 'wall-walk'].includes(event.how) ? 'magic' : 'step', 0);
    await this.stageBoard?.hop(String(this.tokenCalled(event.token)?.index), [this.lie.shown(cell)]);
    this.sight = sightAfter(this.play, event);
  }

  private followRoom(place: number): void {
    const { cells } = this.table.board.places[place];
    for (const corner of [cells[0], cells.at(-1)!]) this.follow(corner);
  }

  private async flip(place: number, earlier: Terrain): Promise<void> {
    this.followRoom(place);
    void this.beat('card', 0);
    await this.stageBoard?.flip(areaOf(this.lie, place), earlier);
  }

  private async turn({ place, quarters }: EventOf<'rotated'>): Promise<void> {
    this.followRoom(place - 1);
    void this.beat('grind', 0);
    await this.stageBoard?.turn(areaOf(this.lie, place - 1), quarters);
  }

  private async lunge(event: EventOf<'combat'>): Promise<void> {
    const [attacker, defender] = [event.attacker, event.defender].map((id) => this.tokenCalled(id)!);
    this.follow(defender.at);
    void this.beat('threat', 0);
    await this.stageBoard?.lunge(String(attacker.index), this.lie.shown(defender.at));
  }

  /** A person who played a card reads the result in their own time. Onlookers get a pause. */
  private async judge(event: EventOf<'fought'>): Promise<void> {
    const { controller } = this;
    const fight = fightOf(this.play);
    const played = [event.attack, event.defence];
    this.verdict = {
      fight: { ...fight, sides: fight.sides.map((side, index) => ({ ...side, card: played[index].card })) },
      winner: event.winner && (event.winner === 'attack' ? ATTACK : DEFENCE),
    };
    this.sight = sightAfter(this.play, event);
    const isOwn = played.some(({ seat }) => seat !== null && !controller.bots.levelOf(seat));
    const waits = isOwn && controller.replayAt === null && !controller.refereeing;
    await this.beat('card', waits ? 0 : READ);
    if (!waits) return;
    await new Promise<void>((resolve) => (this.proceed = resolve));
    this.proceed = null;
  }
}
