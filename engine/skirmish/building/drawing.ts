// Builds a battlegroup by lot: a mix of callings, each with what suits it, for as much of a budget as can be spent.
import { bestBy } from '../../core/lists';
import type { Random } from '../../core/random';
import { slugOf } from '../../editing/ids';
import type { Battlegroup, Card, Character, Value } from '../../generated/skirmish';
import { battlegroupProblems, type Limits } from '../content/legality';
import type { PartTable } from '../content/parts';
import { pointsOf, profileOf } from '../content/profile';
import { type Row, rowOf, type Tables } from '../content/tables';
import { VALUES } from '../content/vocabulary';
import { VALUE_EMBLEMS } from '../text/emblems';
import { appealOf, type Calling, CALLINGS } from './callings';
import { freshIdentity, groupName } from './naming';
import { barOn, fittingOf, MOST_CHARACTERS, withPart } from './outfitting';

/** Each try declares other values, which may open cheaper options. */
const TRIES = 8;
/** A battlegroup that spends this share of its budget needs no further try. */
const GOOD_SHARE = 0.95;
/** The range of what a character costs on average, as a multiple of a middling race. */
const COST_FACTOR = { least: 1.85, most: 2.7 };
/** The first character's purse is one of these times the others'. */
const LEADER_SHARES = [1.1, 1.3, 1.5, 1.8, 2.2];
/** Of what is left after the race, the share that a card may take. */
const CARD_SHARE = 0.62;

type Priced = Row<PartTable>;

class Muster {
  private readonly callings = new Map<string, Calling>();

  constructor(
    private readonly tables: Tables,
    private readonly limits: Limits,
    private readonly random: Random,
    public group: Battlegroup,
  ) {}

  /** Adds characters, and then spends on them what is left. Those who were there stay as they are. */
  fill(budget: number): void {
    let left = budget - pointsOf(this.tables, this.group);
    const size = Math.min(this.sizeFor(left), MOST_CHARACTERS - this.group.characters.length);
    for (const [nth, calling] of this.lineUp(size).entries()) {
      const share = this.group.characters.length === 0 ? this.random.pick(LEADER_SHARES) : 1;
      const purse = Math.floor((left * share) / (share + size - nth - 1));
      const recruit = this.recruit(calling, purse) ?? this.recruit(calling, left);
      if (!recruit) break;
      this.callings.set(recruit.id, calling);
      this.group = { ...this.group, characters: [...this.group.characters, recruit] };
      left -= this.costOf(recruit);
    }
    for (const [id, calling] of this.callings) {
      const before = this.group.characters.find((character) => character.id === id)!;
      const purse = this.costOf(before) + left;
      const after = this.equip(this.promoted(before, purse), calling, purse);
      left = purse - this.costOf(after);
      this.group = {
        ...this.group,
        characters: this.group.characters.map((each) => (each === before ? after : each)),
      };
    }
  }

  /** With the next card of its suit, if that is within the purse and takes nothing from it. */
  private promoted(character: Character, purse: number): Character {
    const { card, points, skills } = profileOf(this.tables, character);
    const next = (this.allowed(character, 'tarot', purse - points + card!.points) as Card[]).find(
      ({ suit, rank, slots }) =>
        suit === card!.suit && rank === card!.rank + 1 && slots >= Math.min(card!.slots, skills.length),
    );
    return next ? { ...character, card: next.id } : character;
  }

  private sizeFor(points: number): number {
    const prices = this.tables.races.map((race) => race.points).sort((a, b) => a - b);
    const factor =
      COST_FACTOR.least + ((COST_FACTOR.most - COST_FACTOR.least) * this.random.below(101)) / 100;
    return Math.max(1, Math.round(points / (Math.max(1, prices[prices.length >> 1] ?? 1) * factor)));
  }

  /** Callings whose suits the values open lead, and come more often. The second character fights in front. */
  private lineUp(size: number): Calling[] {
    const all: Calling[] = Object.values(CALLINGS);
    const opened = this.tables.tarot.filter(({ values }) =>
      values?.some((each) => this.group.values.includes(each)),
    );
    const isOpen = ({ suits }: Calling): boolean => opened.some(({ suit }) => suit === suits[0]);
    const present = this.group.characters.map(({ card }) => rowOf(this.tables, 'tarot', card)?.suit);
    const chosen: Calling[] = [];
    while (chosen.length < size) {
      const weights = all.map((calling) => {
        const met =
          chosen.filter((each) => each === calling).length +
          present.filter((suit) => suit === calling.suits[0]).length;
        const liking = isOpen(calling) ? (present.length + chosen.length === 0 ? 600 : 60) : 12;
        return present.length === 0 && chosen.length === 1 && !calling.holdsTheFront
          ? 0
          : Math.ceil(liking / (1 + 2 * met));
      });
      chosen.push(all[this.random.weighted(weights)]);
    }
    return chosen;
  }

  private recruit(calling: Calling, purse: number): Character | null {
    const blank: Character = { ...freshIdentity(this.group.characters, this.random), race: '', card: '' };
    const cards = this.allowed(blank, 'tarot', purse);
    const cheapest = Math.min(...cards.map(({ points }) => points));
    const races = this.allowed(blank, 'races', purse - cheapest);
    if (races.length === 0) return null;
    // Races are weighed against the first, and one that would leave too little for the rest is a last resort.
    const modest = races.filter(({ points }) => points <= purse * CARD_SHARE);
    const race = this.draw({ ...blank, race: races[0].id }, calling, 'races', modest) ?? cheapestOf(races);

    const rest = purse - race.points;
    const affordable = cards.filter(({ points }) => points <= Math.max(cheapest, rest * CARD_SHARE));
    const suited = affordable.filter((card) => calling.suits.includes((card as Card).suit));
    const dearest = (suited.length > 0 ? suited : affordable).sort((a, b) => b.points - a.points);
    const card = dearest[this.random.weighted(dearest.map((_, nth) => [24, 10, 4][nth] ?? 1))];
    return this.equip({ ...blank, race: race.id, card: card.id }, calling, purse);
  }

  private equip(bare: Character, calling: Calling, purse: number): Character {
    let character = bare;
    for (const table of [...(bare.weapons ? [] : (['weapons'] as const)), ...calling.wants]) {
      const { armour, enhancement, accessories, weapons = [] } = character;
      const hasOne: Partial<Record<PartTable, unknown>> = {
        armours: armour,
        enhancements: enhancement,
        accessories,
      };
      if (hasOne[table]) continue;
      const nth = weapons.findIndex(({ enchantment }) => !enchantment);
      const rows = this.allowed(character, table, purse - this.costOf(character), nth);
      const row = this.draw(character, calling, table, rows);
      if (row) character = withPart(character, { table, id: row.id, nth });
    }
    return character;
  }

  private allowed(character: Character, table: PartTable, points: number, nth = 0): Priced[] {
    const fitting = fittingOf(this.tables, this.limits, this.group, character);
    return (this.tables[table] as Priced[]).filter(
      (row) => row.points <= points && !barOn(fitting, table, row, nth),
    );
  }

  private draw(character: Character, calling: Calling, table: PartTable, rows: Priced[]): Priced | undefined {
    const profile = profileOf(this.tables, character);
    const appeals = rows.map((row) => appealOf(calling, profile, table, row));
    return appeals.some(Boolean) ? rows[this.random.weighted(appeals)] : undefined;
  }

  private costOf(character: Character): number {
    return profileOf(this.tables, character).points;
  }
}

const cheapestOf = (rows: Priced[]): Priced => bestBy(rows, ({ points }) => -points)!;

/** The given values, and others by lot until there are enough. */
function valuesFrom(given: readonly Value[], wanted: number, random: Random): Value[] {
  const values = [...new Set(given)].slice(0, wanted);
  while (values.length < wanted) values.push(random.pick(VALUES.filter((value) => !values.includes(value))));
  return values;
}

/** Adds characters to a battlegroup until it comes near the budget, and declares any values that it lacks. */
export function fillBattlegroup(
  tables: Tables,
  limits: Limits,
  group: Battlegroup,
  budget: number,
  random: Random,
): Battlegroup {
  const values = valuesFrom(group.values, limits.values, random);
  const muster = new Muster(tables, limits, random, { ...group, values });
  muster.fill(Math.min(budget, limits.pointLimit));
  return muster.group;
}

/** A legal battlegroup that costs no more than the budget, or null if the tables allow none. */
export function drawBattlegroup(
  tables: Tables,
  limits: Limits,
  budget: number,
  random: Random,
): Battlegroup | null {
  let [best, spent]: [Battlegroup | null, number] = [null, -1];
  for (
    let attempt = 0;
    attempt < TRIES && spent < GOOD_SHARE * Math.min(budget, limits.pointLimit);
    attempt++
  ) {
    const values = valuesFrom([], limits.values, random);
    const name = groupName(values, random);
    const { pointLimit } = limits;
    const empty = {
      id: slugOf(name),
      name,
      emblem: VALUE_EMBLEMS[values[0]],
      pointLimit,
      values,
      characters: [],
    };
    const group = fillBattlegroup(tables, limits, empty, budget, random);
    const points = pointsOf(tables, group);
    if (points > spent && battlegroupProblems(tables, limits, group, '').length === 0)
      [best, spent] = [group, points];
    if (best?.characters.length === MOST_CHARACTERS) break;
  }
  return best;
}
