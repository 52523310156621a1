import { CHANCE } from '../../../../engine/core/game';
import { type Action, STOP } from '../../../../engine/skirmish/actions';
import type { Frame } from '../../../../engine/skirmish/frames';
import { whyNotThere } from '../../../../engine/skirmish/queries/refusals';
import { pieceAt } from '../../../../engine/skirmish/rules/pieces';
import { topFrame } from '../../../../engine/skirmish/rules/play';
import { NONE } from '../../../../engine/skirmish/state';
import type { Offer } from '../../../play/table/offers';
import { notify } from '../../../shell/messages/notices.svelte';
import { isSettingUp } from '../seating';
import { type Choice, choicesOf, menuChoices, targetChoices } from './choices';
import type { Director } from './director.svelte';
import { aimsFor, type Deed, type Intent, intentsOf, subjectOf } from './intents';

export type TableOffer = Offer & Choice;

/** What a person is pointing at and has taken up, and so what a click or a key would do. */
export class Aiming {
  readonly options: readonly Action[];
  /** The decision that a person is to make, or the roll that they are to enter. */
  readonly frame: Frame | undefined;
  /** All that a click on the board can mean now. */
  readonly intents: readonly Intent[];
  /** Those that are lit: the aims of the deed whose button is pointed at, or else all. */
  readonly lit: readonly Intent[];
  readonly pointed: readonly Intent[];
  readonly offers: readonly TableOffer[];
  cursor: number | null = $state(null);
  /** A piece that is pointed at in a panel. */
  marked: number = $state(NONE);

  // Each decision starts these afresh.
  armed: Deed | null;
  /** The meanings of the last click, where it had several. */
  menu: readonly Intent[] | null;
  /** The button that is pointed at. */
  considered: Choice | null;

  /** The last route that was clicked. A reaction or a roll may cut it short. */
  private journey: { piece: number; to: number; turn: number } | null = $state.raw(null);

  constructor(private readonly director: Director) {
    const { controller } = director;
    const afresh = <Value>(value: Value): Value => (void this.options, value);
    this.options = $derived(controller.isAsking ? [...controller.game.options(controller.state)] : []);
    this.frame = $derived(controller.isAsking ? topFrame(director.sight) : undefined);
    this.armed = $derived(afresh(null));
    this.menu = $derived(afresh(null));
    this.considered = $derived(afresh<Choice | null>(null));
    this.intents = $derived(
      !this.frame ? [] : this.armed ? aimsFor(director.play, this.armed) : intentsOf(director.play),
    );
    this.lit = $derived(
      this.considered?.deed && !this.considered.refusal
        ? aimsFor(director.play, this.considered.deed)
        : this.intents,
    );
    this.pointed = $derived(this.cursor === null || this.menu ? [] : this.intentsAt(this.cursor));
    this.offers = $derived(
      this.frame ? [...this.choices().map((choice) => this.offerOf(choice)), ...this.extras()] : [],
    );
  }

  /** The one intent whose route, area and line of sight the board shows. */
  get previewed(): Intent | undefined {
    const { considered, lit } = this;
    if (considered) return considered.intent ?? (lit.length === 1 && considered.deed ? lit[0] : undefined);
    return this.pointed[0] ?? this.menu?.[0];
  }

  point(cell: number | null): void {
    this.cursor = cell;
    // The keys may have taken over from a pointer that still rests on a button.
    if (cell !== null) [this.marked, this.considered] = [NONE, null];
  }

  /** Goes round the characters that a click would do something to, or else round all. */
  pointAtNext(): void {
    const standing = this.director.sight.pieces.map(({ at }) => at).filter((cell) => cell !== NONE);
    const meant = standing.filter((cell) => this.intentsAt(cell).length > 0);
    const cells = meant.length > 0 ? meant : standing;
    this.point(cells[(cells.indexOf(this.cursor ?? NONE) + 1) % cells.length] ?? null);
    this.director.follow(this.cursor ?? NONE);
  }

  /** Takes back the last thing that was only chosen, and not yet done. */
  backOut(): void {
    this.considered = null;
    if (this.menu) this.menu = null;
    else if (this.armed) this.armed = null;
    else this.point(null);
  }

  intentsAt(cell: number): Intent[] {
    return this.intents.filter(({ cells }) => cells.includes(cell));
  }

  /** Why a click on a cell does nothing. */
  refusalAt(cell: number): string | null {
    const { play, sight, table } = this.director;
    if (this.frame?.kind !== 'act' || this.intentsAt(cell).length > 0) return null;
    if (this.armed) return 'It cannot be aimed there.';
    const other = pieceAt(sight, cell);
    const isEnemy = other && table.members[other.index].side !== sight.actor;
    return isEnemy ? 'No attack that can be paid for reaches it now.' : whyNotThere(play, cell);
  }

  /** Does what a click on a cell means, or says why it means nothing. */
  take(cell: number): void {
    const [intents, refusal] = [this.intentsAt(cell), this.refusalAt(cell)];
    const { play, sight } = this.director;
    const stop = this.frame?.kind === 'move' && this.options.find(({ type }) => type === 'stop');
    this.menu = intents.length > 1 ? intents : null;
    if (intents.length === 1) this.pursue(intents[0]);
    else if (refusal) notify(refusal, 'info', 'refusal');
    else if (stop && cell === sight.pieces[subjectOf(play)].at) this.pursue({ actions: [stop], cells: [] });
  }

  pursue({ actions, route }: Intent): void {
    const { controller, sight } = this.director;
    if (this.frame?.kind === 'act')
      this.journey = route ? { piece: route.piece, to: route.to, turn: sight.turn } : null;
    void controller.chooseAll(actions);
  }

  private arm(deed: Deed): void {
    this.armed = deed;
    // Enter then takes the first aim, whose odds are in sight.
    this.point(this.intents[0].cells[0]);
    this.director.follow(this.cursor!);
  }

  private choices(): Choice[] {
    const { play } = this.director;
    if (this.menu) return menuChoices(play, this.menu);
    return this.armed ? targetChoices(play, this.intents) : choicesOf(play);
  }

  private offerOf(choice: Choice): TableOffer {
    const { intent, deed, refusal } = choice;
    const { hints } = this.director.controller;
    const first = deed ?? intent!.actions[0];
    // A move is better made by a click on the square that the hint marks.
    const isMarked = (choice.place === 'pace' || this.armed !== null) && hints.shown?.tile;
    return {
      ...choice,
      advised: hints.advises(first) && !isMarked,
      take: () => {
        if (refusal) return notify(refusal, 'info', 'refusal');
        if (!intent) return this.arm(deed!);
        this.point(null);
        this.pursue(intent);
      },
      point: (on) => (this.considered = on ? choice : null),
    };
  }

  /** An action has been chosen, and has done nothing yet. */
  private get isOnlyBegun(): boolean {
    const { frame, director } = this;
    if (director.sight.uses.length > 0 || director.sight.strikes.length > 0) return false;
    return (
      (frame?.kind === 'aim' && !frame.intent.moment) ||
      (frame?.kind === 'move' && frame.move.steps === 0 && !this.journey)
    );
  }

  /** The buttons that are no option of the rules. */
  private extras(): TableOffer[] {
    const { controller, sight, play } = this.director;
    const { journey } = this;
    const seat = controller.game.actor(sight)!;
    const extra = (label: string, key: string, take: () => unknown, explanation?: string): TableOffer[] => [
      { place: 'prompt', label, key, take, explanation, primary: key === 'Enter' || key === 'G' },
    ];
    if (this.menu || this.armed) return extra('Back', 'Escape', () => this.backOut());
    if (seat === CHANCE) return extra('Roll for me', 'Enter', () => controller.roll());
    if (isSettingUp(sight))
      return extra(
        'Set up for me',
        'F',
        () => controller.fillIn(isSettingUp, [seat]),
        'A bot makes the rest of your set-up.',
      );
    if (this.isOnlyBegun && !controller.undoRefusal && !controller.tutor?.isLeading)
      return extra('Back', 'Escape', () => controller.undo());
    const isCutShort =
      this.frame?.kind === 'move' && journey?.piece === subjectOf(play) && journey.turn === sight.turn;
    const [rest] = isCutShort && sight.uses.length === 0 ? this.intentsAt(journey.to) : [];
    if (!rest) return [];
    return extra(`Go on to ${play.table.board.names[journey!.to]}`, 'G', () =>
      this.pursue({ ...rest, actions: [...rest.actions, STOP] }),
    );
  }
}
