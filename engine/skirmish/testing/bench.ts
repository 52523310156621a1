// Where an entry is tried: a plain character who has it, called `user`, on 2,4, and a plain `foe` who faces it from 3,4.
import type { Accessory, Armour, Race, Trait } from '../../generated/skirmish';
import type { Tables } from '../content/tables';
import type { Stats } from '../content/vocabulary';
import { stage, type Staging, unstaged, WARS } from './stage';
import { Trial } from './trial';

/** Of everybody on the bench, who also starts with 6 Endurance and 4 Mana. */
export const PLAIN: Stats = {
  def: 6,
  armor: 5,
  tuf: 6,
  end: 4,
  mana: 6,
  comm: 3,
  move: 3,
  att: 0,
  str: 1,
  sPow: 2,
};

const RACE: Race = { id: 'plain', name: 'Plain', points: 1, ...PLAIN };
const SLAB: Armour = { id: 'slab', name: 'Slab', points: 1, def: 0, armor: 4 };
/** Unlike Dauntless, it leaves Flee alone, and so tells what is Fear. */
const FEARLESS: Trait = {
  id: 'fearless',
  name: 'Fearless',
  triggers: ['passive'],
  effects: [{ type: 'immune', to: 'fear' }],
};

/** For each trait, an accessory such as `with-flight` that gives it and nothing else. */
export const bearerOf = ({ id }: { id: string }): Accessory => ({
  id: `with-${id}`,
  name: id,
  points: 0,
  hands: 0,
  traits: [id],
});

const BEARERS = [...WARS.traits, FEARLESS].map(bearerOf);

export interface Cast extends Omit<Staging, 'pieces' | 'tables'> {
  /** More words for it, as for any piece, which may start with another square. */
  user?: string;
  foe?: string;
  /** Further pieces. `it` among their words gives them the entry too. */
  others?: string[];
}

/** Plays an entry, and throws unless it does what the rules say. */
export type Demonstration = (bench: Bench) => unknown;

export class Bench {
  /** `word` gives a piece the entry, and `id` is what actions call it. */
  constructor(
    private readonly rows: Partial<Tables>,
    readonly word: string,
    readonly id: string,
  ) {}

  /** The user's activation has begun. */
  acting(cast: Cast = {}): Trial {
    return new Trial(stage(this.staging(cast)), this.id);
  }

  /** The foe's has. */
  reacting(cast: Cast = {}): Trial {
    return this.acting({ active: 'blue:foe', ...cast });
  }

  /** At the first decision of a whole game. */
  opening(cast: Cast = {}): Trial {
    return new Trial(unstaged(this.staging(cast)), this.id);
  }

  /** The last step of a script is offered to somebody so many spaces east of the user, and no further. */
  ranges(spaces: number, script: string, trialAt: (square: string) => Trial): void {
    trialAt(`${2 + spaces},4`).offers(script);
    trialAt(`${3 + spaces},4`).bars(script);
  }

  staging({ user = '', foe = '', others = [], ...rest }: Cast): Staging {
    const pieces = [`red:user 2,4 it ${user}`, `blue:foe 3,4 ${foe}`, ...others].map((written) => {
      const [id, ...words] = written.split(' ');
      const squares = words.filter((word) => /^(\d+,\d+|reserve)$/.test(word));
      const parts = words
        .filter((word) => !squares.includes(word))
        .map((word) => (word === 'it' ? this.word : word));
      return [id, squares.at(-1), 'plain endurance=6 mana=4', ...parts].filter(Boolean).join(' ');
    });
    const { races = [], armours = [], accessories = [], traits = [] } = this.rows;
    const tables = {
      ...this.rows,
      races: [RACE, ...races],
      armours: [SLAB, ...armours],
      accessories: [...BEARERS, ...accessories],
      traits: [FEARLESS, ...traits],
    };
    return { ...rest, pieces, tables };
  }
}

/** The commonest openings of a script. With a Blade it is Att 2 and Pow 3, and with a Bow Att 2 and Pow 2. */
export const CUT = 'attack blade; target foe';
export const BE_CUT = 'attack blade; target user';
export const BE_SHOT = 'attack bow; target user';

/** For tests of the rules themselves, with no entry on trial. */
export const plain = new Bench({}, '', '');
