import type { BotLevel, BotSeating } from '../../../../engine/bots/bots';
import { lookUpIn, type Setup } from '../../../../engine/core/ruleset';
import { resolve } from '../../../../engine/core/toolkit/references';
import type { Box, LabyrinthEpisode, Rules, Scenario } from '../../../../engine/generated/labyrinth';
import { COLOURS } from '../../../../engine/labyrinth/content/seats';
import { scenariosOf } from '../../../../engine/labyrinth/content/shelves';
import { labyrinth } from '../../../../engine/labyrinth/ruleset';
import { gather, modesOf } from '../../../../engine/labyrinth/set-up';
import type { Mode, Table } from '../../../../engine/labyrinth/table';
import { obstacleTo } from '../../../play/setup/obstacle';
import { freshSeed, seedFault } from '../../../play/setup/seed';

/** The set-up while it is being chosen. What the player has not touched follows the scenario. */
export class Draft {
  readonly scenarios: Scenario[];
  /** Those that Stand-Alone can be played with. */
  readonly boxes: Box[];
  scenario: Scenario;
  box: string | undefined;
  /** The ids of the chosen variants. */
  variants: string[] = $state([]);
  /** By seat. */
  names: string[];
  /** By seat: a bot, or null for a person. At first one person plays against bots. */
  levels: (BotLevel | null)[] = $state(COLOURS.map((_, seat) => (seat === 0 ? null : 'quick')));
  fillsIn = $state(false);
  seed = $state(freshSeed());

  /** What is chosen so far, as the rules read it. */
  readonly table: Table = $derived.by(() => gather(this.game, lookUpIn(this.library)));
  /** Those that make a difference in this scenario. */
  readonly modes: readonly Mode[] = $derived.by(() =>
    modesOf(this.episode, this.scenario.id, lookUpIn(this.library)),
  );

  private chosenMode: Mode | undefined = $state();
  private chosenTimer: number | undefined = $state();

  constructor(
    readonly episode: LabyrinthEpisode,
    readonly library: LabyrinthEpisode[],
    lastNames: readonly string[],
    first?: string,
  ) {
    this.scenarios = scenariosOf(episode);
    this.boxes = (episode.boxes ?? []).filter(({ spare }) => !spare);
    this.scenario = $state.raw(this.scenarios.find(({ id }) => id === first) ?? this.scenarios[0]);
    this.box = $state();
    this.names = $state(
      Array.from({ length: Math.max(COLOURS.length, lastNames.length) }, (_, seat) => lastNames[seat] ?? ''),
    );
  }

  /** A plain game is easiest to begin with one box, which leaves nothing to pick. */
  get suggestedMode(): Mode | null {
    const { pairs, teams } = this.scenario;
    const isPlain = !pairs?.length && !teams?.length;
    return isPlain && this.boxes.length > 0 && this.modes.includes('stand-alone') ? 'stand-alone' : null;
  }

  get mode(): Mode {
    return this.modes.find((mode) => mode === this.chosenMode) ?? this.suggestedMode ?? this.modes[0];
  }

  set mode(mode: Mode) {
    this.chosenMode = mode;
  }

  /** Minutes, or 0 for none. */
  get timer(): number {
    return this.chosenTimer ?? this.scenario.timer ?? 0;
  }

  set timer(minutes: number) {
    this.chosenTimer = minutes;
  }

  get bots(): BotSeating {
    return Object.fromEntries(
      this.table.seats.flatMap(({ id }, seat) => (this.levels[seat] ? [[id, this.levels[seat]]] : [])),
    );
  }

  get hasPeople(): boolean {
    return this.table.seats.some((_, seat) => !this.levels[seat]);
  }

  get setup(): Setup {
    const players = this.table.seats.map((_, seat) => (this.levels[seat] ? '' : this.names[seat].trim()));
    return {
      ...this.game,
      seed: Number(this.seed),
      players: players.some(Boolean) ? players : [],
      choices: this.timer > 0 ? { timer: this.timer } : {},
    };
  }

  /** Why the game cannot begin, or null. */
  get obstacle(): string | null {
    return seedFault(this.seed) ?? obstacleTo(labyrinth, this.setup, this.library);
  }

  seatsIn({ layout }: Scenario): number {
    return resolve(this.episode, 'layouts', layout, lookUpIn(this.library))!.content.lines.length;
  }

  /** The part of the set-up that the rules care about. */
  private get game(): Setup {
    const { episode, scenario, mode, box } = this;
    const variants = (scenario.variants ?? []).filter(({ id }) => this.variants.includes(id));
    const rules: Rules = Object.assign({}, ...variants.map((variant) => variant.rules));
    return {
      episode: episode.id,
      scenario: scenario.id,
      mode,
      seed: 0,
      rules: { ...rules, ...(mode === 'stand-alone' && box && { box }) },
    };
  }
}
