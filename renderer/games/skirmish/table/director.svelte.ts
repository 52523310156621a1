import { untrack } from 'svelte';
import { cellName, cellNamed } from '../../../../engine/core/grid';
import { signed } from '../../../../engine/core/words';
import type { EventOf, SkirmishEvent } from '../../../../engine/skirmish/events';
import type { SkirmishGame } from '../../../../engine/skirmish/game';
import { cellsNamed } from '../../../../engine/skirmish/map/board';
import type { Play } from '../../../../engine/skirmish/rules/play';
import { concealed } from '../../../../engine/skirmish/secrets';
import { NONE, type State } from '../../../../engine/skirmish/state';
import { sideNamed, type Table } from '../../../../engine/skirmish/table';
import { abilityName, counterName } from '../../../../engine/skirmish/text/names';
import type { BurstTone } from '../../../board/art/burst';
import { withRulers } from '../../../board/rulers';
import type { Terrain } from '../../../board/scene';
import type { PlayController, Presenter } from '../../../play/controller.svelte';
import { Directing } from '../../../play/table/directing.svelte';
import type { Sound } from '../../../play/sound';
import { sceneryInPlay, terrainOf } from '../art/terrain';
import { pieceNamed, sightAfter } from './sight-after';

export type Controller = PlayController<SkirmishGame>;

/** How long things stay in sight, in milliseconds. */
const GLANCE = 300;
const LOOK = 650;
const READ = 950;

function terrainIn({ table, state }: Play): Terrain {
  const { grid } = table.board;
  return withRulers(
    terrainOf(sceneryInPlay(table, state), { episode: table.episode.id, margin: 8, unlabelled: true }),
    {
      column: (column) => cellName(grid, column).replace(/\d+/, ''),
      row: (row) => String(row + 1),
    },
  );
}

/** Stages a game's events one after another: on the board, in the panels, and in sound. */
export class Director extends Directing<SkirmishGame> implements Presenter {
  readonly table: Table;
  /** What the viewer may see of the position, as far as its events have been shown. The table draws nothing else. */
  sight: State;
  readonly terrain: Terrain;
  /** The squares of the area attack under way, and the two ends of a blow. */
  area: readonly number[] = $state.raw([]);
  blow: { from: number; to: number } | null = $state.raw(null);

  constructor(controller: Controller) {
    super(controller);
    this.table = controller.game.table;
    this.sight = $derived(concealed(controller.state, sideNamed(controller.viewer)));
    // The map is painted anew only when what is on it changes, and not with every step.
    const looks = $derived(
      JSON.stringify({ ...sceneryInPlay(this.table, this.sight), board: null, ground: this.sight.changes }),
    );
    this.terrain = $derived((void looks, untrack(() => terrainIn(this.play))));
    controller.attach(this);
  }

  get play(): Play {
    return { table: this.table, state: this.sight };
  }

  locate(tile: string): DOMRect | undefined {
    return this.board?.boxOf(this.cellOf(tile));
  }

  /** Pans to a cell, if the board is zoomed in. */
  follow(cell: number): void {
    if (cell !== NONE) this.board?.reveal(cell);
  }

  catchUp(afresh: boolean): void {
    const { state, viewer } = this.controller;
    this.sight = concealed(state, sideNamed(viewer));
    if (afresh) this.narration = null;
    if (afresh || state.uses.length === 0) [this.area, this.blow] = [[], null];
    this.board?.settle();
  }

  skip(): void {
    this.board?.skip();
  }

  async present(event: SkirmishEvent): Promise<void> {
    this.narrate(event);
    if (event.type === 'moved') await this.move(event);
    const place = this.placeOf(event);
    this.sight = sightAfter(this.play, event);
    return this.stage(event, place);
  }

  private async stage(event: SkirmishEvent, place: number): Promise<void> {
    const flash = async (tone: BurstTone, sound: Sound, text?: string): Promise<void> => {
      void this.beat(sound, 0);
      this.follow(place);
      if (place !== NONE) await this.stageBoard?.flash(place, tone, text);
    };
    switch (event.type) {
      case 'turn':
        return this.beat('pass', GLANCE);
      case 'activation':
        return this.follow(place);
      case 'deployed':
      case 'gate':
      case 'door':
        this.follow(place);
        return this.beat(event.type === 'deployed' ? 'step' : 'grind', 0);
      case 'used':
        if (event.ability === null) return this.takeAim(event, place);
        return flash(
          'magic',
          event.as === 'reaction' ? 'card' : 'magic',
          abilityName(this.table, event.ability),
        );
      case 'area':
        this.area = cellsNamed(this.table.board.grid, event.squares);
        return this.beat('threat', GLANCE);
      case 'strike':
        return this.strike(event);
      case 'die':
        return this.beat('dice', 0);
      case 'cover-roll':
      case 'hit-roll':
      case 'injury-roll':
      case 'contest':
      case 'ability-roll':
        await this.beat(null, READ);
        if (event.type !== 'hit-roll' || event.result === 'hit') return;
        return event.result === 'miss'
          ? flash('magic', 'fail', 'Miss')
          : flash('harm', 'threat', event.result === 'crit' ? 'Crit!' : 'Backfire');
      case 'foiled':
      case 'negated':
      case 'immune':
        return flash('help', 'fail', event.type === 'immune' ? 'Immune' : 'Foiled');
      case 'injured':
        return flash('harm', 'hit', signed(-event.injuries));
      case 'healed':
        return flash('help', 'gain', signed(event.injuries));
      case 'counter':
        return event.change > 0 ? flash('magic', 'magic', counterName(event.counter)) : undefined;
      case 'defeated':
        return flash('harm', 'threat', 'Defeated');
      case 'escaped':
        return flash('help', 'triumph', 'Through!');
      case 'mined':
        return flash('help', 'gain', 'Ore');
      case 'flipped':
        return event.token === 'junk'
          ? flash('magic', 'card', 'Junk')
          : flash('help', 'triumph', 'Treasure!');
      case 'terrain':
      case 'marker':
        return flash('magic', 'grind');
      case 'ended': {
        const { people, playAlone } = this.controller.bots;
        const isWelcome = playAlone || people.some((seat) => event.winners.includes(seat));
        return this.beat(isWelcome ? 'triumph' : 'lament', LOOK);
      }
    }
  }

  private cellOf(name: string): number {
    return cellNamed(this.table.board.grid, name);
  }

  /** Where an event happens, or NONE. */
  private placeOf(event: SkirmishEvent): number {
    if ('at' in event) return event.at ? this.cellOf(event.at) : NONE;
    return this.sight.pieces[pieceNamed(this.table, ('piece' in event && event.piece) || null)]?.at ?? NONE;
  }

  private async move({ piece, to, how }: EventOf<'moved'>): Promise<void> {
    const cell = this.cellOf(to);
    this.follow(cell);
    void this.beat(how === 'swap' || how === 'pull' ? 'magic' : 'step', 0);
    await this.stageBoard?.hop(String(pieceNamed(this.table, piece)), [cell], how !== 'swap');
  }

  /** Shows whom an attack is meant for, before anyone reacts or a die is rolled. */
  private takeAim({ as, target, squares: [square] }: EventOf<'used'>, from: number): void {
    const to = this.sight.pieces[pieceNamed(this.table, target)]?.at ?? (square ? this.cellOf(square) : NONE);
    if (as === 'trigger' || from === NONE || to === NONE) return;
    this.blow = { from, to };
    void this.stageBoard?.flash(to, 'aim');
  }

  private async strike({ attacker, at, kind }: EventOf<'strike'>): Promise<void> {
    const [piece, to] = [this.sight.pieces[pieceNamed(this.table, attacker)], this.cellOf(at)];
    this.follow(to);
    if (!piece || piece.at === NONE || kind === null) return;
    this.blow = { from: piece.at, to };
    if (kind === 'melee') await this.stageBoard?.lunge(String(piece.index), to);
    else await this.beat('card', GLANCE);
  }
}
