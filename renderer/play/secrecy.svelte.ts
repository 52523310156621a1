import { CHANCE } from '../../engine/core/game';
import type { Secrets } from '../games/game-module';
import type { Sitting } from './sitting';

/** Who must take the screen before the game goes on, and what for. */
export interface Call {
  seat: string;
  /** The person's own name if they gave one, and else the seat's. */
  name: string;
  seatName: string;
  colour: string | undefined;
  errand: string | null;
}

/** What secrecy needs of the controller. */
interface Host {
  people(): readonly string[];
  /** Hears that a peek is over, so that all that it showed can go. */
  onhide(): void;
}

/** Decides whose secrets may be on the screen, and when the screen must change hands for that. */
export class Secrecy {
  /** Somebody has asked to see their secrets outside a secret decision. */
  isPeeking = $state(false);

  /** Who is known to have the screen to themselves. */
  private holder: string | null = $state(null);
  /** The newest decision. It is ahead of the position on show, so that secrets go the moment that one is made. */
  private decision: { actor: string | null; errand: string | null } = $state.raw({
    actor: null,
    errand: null,
  });
  private afterLifting: (() => void) | undefined;
  /** An author plays every seat of a playtest, and hides nothing from themselves. */
  private readonly secrets: Secrets | undefined;

  constructor(
    private readonly sitting: Sitting,
    private readonly host: Host,
  ) {
    const { secrets } = sitting.module;
    const isOpen = sitting.identity.isPlaytest || secrets?.exist?.(sitting.session.game) === false;
    this.secrets = isOpen ? undefined : secrets;
    if (!this.isScreenShared) this.holder = host.people()[0] ?? null;
    this.follow();
  }

  /** Whether chance deals anything that is hidden from the people who play or watch. */
  get coversDraws(): boolean {
    return this.secrets !== undefined && !this.secrets.drawsAreOpen;
  }

  /** People who keep secrets from each other play on this screen. */
  get isScreenShared(): boolean {
    const [first, ...others] = this.host.people();
    return others.some((seat) => !this.shares(first, seat));
  }

  get viewer(): string | null {
    const { wanted } = this;
    return wanted !== null && this.shares(wanted, this.holder) ? wanted : null;
  }

  /** The curtain that must be lifted before the person in turn decides, if one must. */
  get call(): Call | null {
    const seat = this.personInTurn;
    if (seat === null || this.wanted === null || this.viewer !== null) return null;
    const { module, identity, session } = this.sitting;
    const seatName = module.seatName(session.game, seat);
    const name = identity.setup.players?.[module.playerIn(session.game, seat)] || seatName;
    const colour = module.seatColour?.(session.game, seat);
    return { seat, name, seatName, colour, errand: this.decision.errand };
  }

  /** The person in turn has secrets that are not on screen. */
  get canPeek(): boolean {
    return this.personInTurn !== null && this.wanted === null;
  }

  /** The person who was called says that the screen is theirs. */
  lift(): void {
    this.holder = this.personInTurn;
    this.afterLifting?.();
    this.afterLifting = undefined;
  }

  /** Calls for the curtain. The peek lasts until `hide`, or until the game moves on. */
  peek(afterLifting?: () => void): void {
    if (!this.canPeek) return;
    this.isPeeking = true;
    this.afterLifting = afterLifting;
  }

  /** Others may be looking from now on. */
  hide(): void {
    this.endPeek();
    if (this.isScreenShared) this.holder = null;
    this.host.onhide();
  }

  /** Takes note of the session's position. After a jump in time, only secrets that were on screen can stay. */
  follow(jumped = false): void {
    const { game, state } = this.sitting.session;
    if (jumped && this.viewer === null) this.holder = null;
    const actor = game.actor(state);
    const errand = actor === null ? null : (this.secrets?.errand(game, state) ?? null);
    this.decision = { actor, errand };
    this.endPeek();
    // Everybody watches an open decision.
    if (this.isScreenShared && actor !== CHANCE && errand === null) this.holder = null;
  }

  private get personInTurn(): string | null {
    return this.host.people().find((seat) => seat === this.decision.actor) ?? null;
  }

  /** The seat whose secrets belong on the screen, once it is in the right hands. */
  private get wanted(): string | null {
    if (!this.isScreenShared) return this.personInTurn ?? this.host.people()[0] ?? null;
    return this.decision.errand !== null || this.isPeeking ? this.personInTurn : null;
  }

  private shares(seat: string, other: string | null): boolean {
    if (!this.secrets || seat === other) return true;
    return other !== null && this.secrets.areShared(this.sitting.session.game, seat, other);
  }

  private endPeek(): void {
    this.isPeeking = false;
    this.afterLifting = undefined;
  }
}
