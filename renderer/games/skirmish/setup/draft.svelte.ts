import type { BotLevel, BotSeating } from '../../../../engine/bots/bots';
import type { Setup } from '../../../../engine/core/ruleset';
import type { MapContent, Rules, Scenario, SkirmishEpisode } from '../../../../engine/generated/skirmish';
import { withSpots } from '../../../../engine/skirmish/building/dungeon/spots';
import type { Works } from '../../../../engine/skirmish/building/dungeon/works';
import { battlegroupProblems } from '../../../../engine/skirmish/content/legality';
import { type SettledRules, settleRules } from '../../../../engine/skirmish/content/rules';
import { scenariosOf } from '../../../../engine/skirmish/content/tables';
import { skirmish } from '../../../../engine/skirmish/ruleset';
import { MODES, SEATS } from '../../../../engine/skirmish/table';
import { seatName } from '../../../../engine/skirmish/text/names';
import { obstacleTo } from '../../../play/setup/obstacle';
import { freshSeed, seedFault } from '../../../play/setup/seed';
import { Armoury, type Holding } from '../builder/armoury.svelte';
import { suggestedHoldings } from './suggestions';
import type { Project } from './yard/keeping';

/** The scenario's map, that map with terrain that the players place, or a dungeon that they build. */
export type Ground = 'given' | 'terrain' | 'dungeon';

export type Terms = Pick<Rules, 'objective' | 'minors' | 'attacker' | 'pointLimit'>;

/** The set-up while it is being chosen. What the player has not touched follows the scenario. */
export class Draft {
  readonly scenarios: Scenario[];
  readonly armoury: Armoury;
  /** By side: a bot, or null for a person. */
  levels: (BotLevel | null)[] = $state([null, 'quick']);
  names: string[];
  ownDice = $state(false);
  seed = $state(freshSeed());
  /** The board that is being made now, once something has been laid. */
  underWay: Works | undefined = $state.raw();

  private chosenScenario: Scenario;
  private terms: Terms = $state.raw({});
  private chosenGround: Ground | undefined = $state();
  /** What the players made of each kind of ground. */
  private made: Partial<Record<Ground, Works>> = $state.raw({});
  private picks: readonly (Holding | undefined)[] = $state.raw([undefined, undefined]);

  readonly rules: SettledRules = $derived.by(() =>
    settleRules(this.episode.rules, this.scenario.rules, this.terms),
  );
  readonly givenMap: MapContent = $derived.by(() =>
    this.episode.maps.find(({ id }) => id === this.scenario.map)!,
  );
  /** With the spots that the objectives need. Missing until the players have made it. */
  readonly map: MapContent | undefined = $derived.by(() => {
    const map = this.ground === 'given' ? this.givenMap : this.made[this.ground]?.board.content;
    return map && withSpots(map, this.rules);
  });

  /** As much as is known of the map: until the terrain is placed, the scenario's stands in. */
  readonly outlook: MapContent | undefined = $derived.by(
    () => this.map ?? (this.ground === 'terrain' ? withSpots(this.givenMap, this.rules) : undefined),
  );

  // Apart from the other rules, so that changing an objective draws no new battlegroup.
  private readonly pointLimit = $derived(this.rules.pointLimit);
  private readonly suggested = $derived.by(() => {
    const usual = settleRules(this.episode.rules, this.scenario.rules);
    return suggestedHoldings(this.armoury, { ...usual, pointLimit: this.pointLimit }, usual.pointLimit);
  });

  /** By side. One of the player's own is as it was last edited. */
  readonly holdings: readonly (Holding | undefined)[] = $derived.by(() =>
    this.picks.map(
      (pick, side) =>
        (pick?.origin === 'drawn' ? pick : this.armoury.find(pick?.key)) ?? this.suggested[side],
    ),
  );

  constructor(
    readonly episode: SkirmishEpisode,
    lastNames: readonly string[],
    first?: string,
  ) {
    this.scenarios = scenariosOf(episode);
    this.armoury = new Armoury(episode);
    this.chosenScenario = $state.raw(this.scenarios.find(({ id }) => id === first) ?? this.scenarios[0]);
    this.names = $state(
      Array.from({ length: Math.max(SEATS.length, lastNames.length) }, (_, side) => lastNames[side] ?? ''),
    );
  }

  get scenario(): Scenario {
    return this.chosenScenario;
  }

  /** The terms and the ground follow it. The battlegroups that were picked stay, as does a dungeon that was built. */
  set scenario(scenario: Scenario) {
    [this.chosenScenario, this.terms, this.chosenGround] = [scenario, {}, undefined];
    this.made = { dungeon: this.made.dungeon };
  }

  get ground(): Ground {
    return this.chosenGround ?? (this.scenario.placeTerrain ? 'terrain' : 'given');
  }

  set ground(ground: Ground) {
    this.chosenGround = ground;
  }

  agree(terms: Terms): void {
    this.terms = { ...this.terms, ...terms };
  }

  pick(side: number, holding: Holding): void {
    this.picks = this.picks.with(side, holding);
  }

  keepBoard(works: Works): void {
    this.made = { ...this.made, [this.ground]: works };
  }

  /** The players' own board that a crash would cost them most: one under way, or else one that they have finished. */
  get project(): Project | undefined {
    const made = ([this.ground, 'dungeon', 'terrain'] as const).find((ground) => this.made[ground]);
    const ground = this.underWay ? this.ground : made;
    const works = this.underWay ?? (ground && this.made[ground]);
    return ground && works && { scenario: this.scenario.id, terms: this.terms, ground, works };
  }

  /** A scenario that the episode has lost since leaves the first in its place. */
  takeUp({ scenario, terms, ground, works }: Project): void {
    this.scenario = this.scenarios.find(({ id }) => id === scenario) ?? this.scenario;
    [this.terms, this.ground, this.underWay] = [terms, ground, works];
  }

  get hasOwnBoard(): boolean {
    return Object.values(this.made).some(Boolean);
  }

  get bots(): BotSeating {
    return Object.fromEntries(
      SEATS.flatMap((seat, side) => (this.levels[side] ? [[seat, this.levels[side]]] : [])),
    );
  }

  get setup(): Setup {
    const players = SEATS.map((_, side) => (this.levels[side] ? '' : this.names[side].trim()));
    const [red, blue] = this.holdings.map((holding) => holding?.group);
    // Without a map, bots would place the terrain of a scenario that asks for it.
    const map = this.outlook === this.givenMap && !this.scenario.placeTerrain ? undefined : this.outlook;
    return {
      episode: this.episode.id,
      scenario: this.scenario.id,
      mode: MODES[0],
      seed: seedFault(this.seed) ? 0 : Number(this.seed),
      players: players.some(Boolean) ? players : [],
      rules: { ...this.terms },
      choices: { red, blue, ...(map && { map }) },
    };
  }

  /** Why the game cannot begin, or null. A map that is still to be made is no obstacle: that comes next. */
  get obstacle(): string | null {
    const empty = SEATS.find((_, side) => !this.holdings[side]);
    if (empty) return `${seatName(empty)} has no battlegroup for a limit of ${this.rules.pointLimit} points.`;
    const seed = this.ownDice ? null : seedFault(this.seed);
    return (
      seed ?? this.groupFault ?? (this.outlook ? obstacleTo(skirmish, this.setup, [this.episode]) : null)
    );
  }

  private get groupFault(): string | null {
    return (
      this.holdings.flatMap((holding) => battlegroupProblems(this.episode, this.rules, holding!.group, ''))[0]
        ?.message ?? null
    );
  }
}
