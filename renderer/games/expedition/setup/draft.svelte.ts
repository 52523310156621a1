import type { BotLevel, BotSeating } from '../../../../engine/bots/bots';
import { lookUpIn, type Setup } from '../../../../engine/core/ruleset';
import { resolve } from '../../../../engine/core/toolkit/references';
import { type FullScenario, scenariosOf, type Shelf } from '../../../../engine/expedition/content/scenarios';
import { expedition } from '../../../../engine/expedition/ruleset';
import type { Mode } from '../../../../engine/expedition/table';
import type { ExpeditionEpisode, MapContent } from '../../../../engine/generated/expedition';
import type { Choices } from '../../../../engine/generated/expedition-choices';
import { namesWithBots } from '../../../play/bots/bot-names';
import { obstacleTo } from '../../../play/setup/obstacle';
import { freshSeed, seedFault } from '../../../play/setup/seed';

/** In the order of their players. */
export const SIDES = ['champions', 'opponents'];
export const MOST_PLAYERS = 6;
export const MOST_CHAMPIONS = 8;

/** The set-up while it is being chosen. What the player has not touched follows the scenario. */
export class Draft {
  readonly scenarios: FullScenario[];
  mode: Mode = $state('solo');
  length: 'single' | 'series' = $state('single');
  names: string[];
  /** For versus: the bot on each side, or null for a person. */
  levels: (BotLevel | null)[] = $state(SIDES.map(() => null));
  nextPlayerRolls = $state(false);
  ownDice = $state(false);
  seed = $state(freshSeed());

  private chosenScenario: number;
  private changes: Pick<Choices, 'map' | 'party' | 'opponents'> = $state.raw({});

  constructor(
    readonly episode: ExpeditionEpisode,
    readonly library: ExpeditionEpisode[],
    lastNames: readonly string[],
    first?: string,
  ) {
    this.scenarios = scenariosOf(episode);
    this.chosenScenario = $state(
      Math.max(
        0,
        this.scenarios.findIndex(({ id }) => id === first),
      ),
    );
    this.names = $state(
      Array.from({ length: Math.max(2, lastNames.length) }, (_, index) => lastNames[index] ?? ''),
    );
  }

  /** Versus has matches; the other modes have a campaign, where there is more than one scenario. */
  get seriesKind(): 'match' | 'campaign' | null {
    if (this.mode === 'versus') return 'match';
    return this.scenarios.length > 1 ? 'campaign' : null;
  }

  get isCampaign(): boolean {
    return this.length === 'series' && this.seriesKind === 'campaign';
  }

  get scenario(): FullScenario {
    return this.scenarios[this.isCampaign ? 0 : this.chosenScenario];
  }

  /** In a campaign each chapter brings its own map and opponents. */
  private get applicable(): Pick<Choices, 'map' | 'party' | 'opponents'> {
    return this.isCampaign ? { party: this.changes.party ?? this.scenario.party } : this.changes;
  }

  get party(): string[] {
    return (this.applicable.party ?? this.scenario.party).map((reference) =>
      this.shortest('champions', reference),
    );
  }

  get opponents(): string[] {
    return (this.applicable.opponents ?? this.scenario.opponents).map((reference) =>
      this.shortest('opponents', reference),
    );
  }

  get mapReference(): string {
    return this.shortest('maps', this.applicable.map ?? this.scenario.map);
  }

  get map(): MapContent {
    return resolve(this.episode, 'maps', this.mapReference, lookUpIn(this.library))!.content;
  }

  get players(): string[] {
    const count = { solo: 1, versus: 2, coop: this.names.length }[this.mode];
    const names = this.names.slice(0, count).map((name) => name.trim());
    return this.mode === 'versus' ? namesWithBots(names, this.levels) : names;
  }

  get bots(): BotSeating {
    const levels = this.mode === 'versus' ? this.levels : [];
    return Object.fromEntries(levels.flatMap((level, index) => (level ? [[SIDES[index], level]] : [])));
  }

  get setup(): Setup {
    const kind = this.length === 'series' ? this.seriesKind : null;
    const choices: Choices = {
      ...this.applicable,
      ...(this.mode === 'coop' && this.nextPlayerRolls && { nextPlayerRolls: true }),
      ...(kind && { series: { kind, earlier: [] } }),
    };
    const { episode, scenario, mode, seed, players } = this;
    return {
      episode: episode.id,
      scenario: scenario.id,
      mode,
      seed: Number(seed),
      players: players.some(Boolean) ? players : [],
      choices: { ...choices },
    };
  }

  /** Why the game cannot begin, or null. */
  get obstacle(): string | null {
    if (seedFault(this.seed)) return seedFault(this.seed);
    if (this.party.length === 0) return 'Choose at least one champion.';
    if (this.party.length > MOST_CHAMPIONS) return `A party has at most ${MOST_CHAMPIONS} champions.`;
    return obstacleTo(expedition, this.setup, this.library);
  }

  referenceTo(owner: ExpeditionEpisode, id: string): string {
    return owner.id === this.episode.id ? id : `${owner.id}/${id}`;
  }

  /** A party that the player has put together stays. */
  chooseScenario(index: number): void {
    this.chosenScenario = index;
    this.changes = this.changes.party ? { party: this.changes.party } : {};
  }

  chooseMap(map: string): void {
    this.changes = { ...this.changes, map };
  }

  toggle(list: 'party' | 'opponents', reference: string): void {
    const chosen = this[list];
    const toggled = chosen.includes(reference)
      ? chosen.filter((each) => each !== reference)
      : [...chosen, reference];
    this.changes = { ...this.changes, [list]: toggled };
  }

  private shortest(shelf: Shelf, reference: string): string {
    return resolve(this.episode, shelf, reference, lookUpIn(this.library))?.id ?? reference;
  }
}
