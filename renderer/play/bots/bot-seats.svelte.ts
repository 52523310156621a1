import type { BotLevel, BotSeating } from '../../../engine/bots/bots';
import type { Game } from '../../../engine/core/game';
import type { GameModule } from '../../games/game-module';
import { notify } from '../../shell/messages/notices.svelte';
import { type Adviser, failureOf } from './adviser';
import { botName } from './bot-names';

/** What the seats need of the controller. */
interface Host {
  module: GameModule;
  game: Game;
  adviser: Adviser;
  /** Hears that the seating has changed, or that the bots must stop or may go on. */
  onchange(): void;
  /** Hears of a new seating, before `onchange`. */
  onreseat(): void;
}

/** Which seats of a game the bots play, and whether they may. */
export class BotSeats {
  seating: BotSeating;
  /** Somebody who watches the bots has stopped them. */
  paused = $state(false);
  /** Seats are being chosen. The game waits, so that no bot moves for having been passed on the way to another. */
  choosing = $state(false);

  private readonly lastLevels = new Map<string, BotLevel>();

  constructor(
    private readonly host: Host,
    seating: BotSeating,
  ) {
    this.seating = $state.raw(seating);
  }

  /** The seats that people play. */
  get people(): string[] {
    return this.host.game.seats.filter((seat) => !this.levelOf(seat));
  }

  get playAlone(): boolean {
    return this.people.length === 0;
  }

  levelOf(seat: string | null): BotLevel | undefined {
    return seat === null ? undefined : this.seating[seat];
  }

  /** The seat whose bot must make the decision of a position, if one must. */
  inTurn(state: unknown): string | null {
    const { module, game } = this.host;
    const actor = game.actor(state);
    return this.levelOf(actor) && !module.waitsForPerson(game, state, this.people) ? actor : null;
  }

  /** The seating of the next game, in which each bot has followed its player, but for those of the seats `takenBack`. */
  seatingIn(next: Game, takenBack: readonly string[]): BotSeating {
    const { module, game } = this.host;
    return Object.fromEntries(
      next.seats.flatMap((seat) => {
        const player = module.playerIn(next, seat);
        const former = game.seats.find((each) => module.playerIn(game, each) === player);
        const level = former && !takenBack.includes(former) && this.levelOf(former);
        return level ? [[seat, level]] : [];
      }),
    );
  }

  /** With null, a person takes the seat. */
  handOver(seat: string, level: BotLevel | null): void {
    const { [seat]: former, ...others } = this.seating;
    if (former) this.lastLevels.set(seat, former);
    this.seating = level ? { ...others, [seat]: level } : others;
    this.paused &&= this.playAlone;
    this.host.onreseat();
    this.host.onchange();
  }

  /** Takes a seat back, or hands it to the bot that had it last. */
  toggle(seat: string): void {
    this.handOver(seat, this.levelOf(seat) ? null : (this.lastLevels.get(seat) ?? 'strong'));
  }

  setPaused(on: boolean): void {
    this.paused = on && this.playAlone;
    this.host.onchange();
  }

  setChoosing(on: boolean): void {
    this.choosing = on;
    this.host.onchange();
  }

  /** Has `play` called with the bot's answer, unless the question is withdrawn first. A bot that fails leaves its seat. */
  async think(
    seat: string,
    pause: Promise<void>,
    play: (action: unknown, level: BotLevel) => Promise<void>,
  ): Promise<void> {
    const { module, game, adviser } = this.host;
    const level = this.seating[seat];
    let action: unknown;
    try {
      action = await adviser.decide(level, pause);
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (failure === null) return;
      notify(
        `The ${botName(level)} could not decide, and has handed back the seat “${module.seatName(game, seat)}”. ${failure} Nothing is lost: play on, or hand the seat over again.`,
        'error',
        'bot',
      );
      return this.handOver(seat, null);
    }
    await play(action, level);
  }
}
