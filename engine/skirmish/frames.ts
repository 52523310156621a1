// The steps that are still to be done. They are plain, so a game can be saved in the middle of any prompt.
import type { Moment } from './state';

/** Where a list of effects stands: indices into the state's uses, pieces and strikes. */
export interface Scope {
  readonly use: number;
  readonly target: number;
  readonly strike: number;
}

export const PURPOSES = ['cover', 'hit', 'injury', 'contest', 'ability', 'plan'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** One die. `roller` is NONE for a hazard and the like. */
export interface Die {
  readonly purpose: Purpose;
  readonly roller: number;
  readonly against: number;
  /** The least that succeeds for the roller, or 0 where that is not known yet. */
  readonly needs: number;
}

export interface Move {
  readonly piece: number;
  /** The movement that is left. With `bySquares`, every square takes 1. */
  readonly left: number;
  readonly bySquares: boolean;
  readonly leaping: boolean;
  /** Where it began, where it should now be, and the last square on which it could have ended. NONE is off the board. */
  readonly start: number;
  readonly at: number;
  readonly rest: number;
  readonly steps: number;
  /** An ability has stopped it. */
  readonly halted: boolean;
}

/** An attack effect by its name, with the weapon and the target that it has been given. */
export interface Launch {
  readonly use: number;
  readonly effect: string;
  readonly weapon: number;
  readonly target: number;
  readonly cells: readonly number[];
  readonly repeats: number;
}

/** An action or a reaction that is not aimed yet. */
export interface Intent {
  readonly user: number;
  readonly ability: string;
  readonly weapon: number;
  readonly moment: Moment | null;
}

export const STRIKE_STEPS = [
  'target',
  'before-roll',
  'cover',
  'cover-rolled',
  'hit-roll',
  'hit-rolled',
  'hit',
  'injury-roll',
  'injury-rolled',
  'apply',
] as const;
export type StrikeStep = (typeof STRIKE_STEPS)[number];

export type Frame = Readonly<
  // The set-up.
  | { kind: 'roles' }
  | { kind: 'stronghold' }
  | { kind: 'end' }
  | { kind: 'exit' }
  | { kind: 'entry'; side: number; passes: number }
  | { kind: 'runner' }
  | { kind: 'deploy'; piece: number }
  | { kind: 'redeploy'; left: readonly number[] }

  // The turn.
  | { kind: 'turn' }
  | { kind: 'phase'; phase: number }
  | { kind: 'pick' }
  | { kind: 'arrive' }
  | { kind: 'activation'; step: 'start' | 'ready' | 'abyss' }
  | { kind: 'act' }
  | { kind: 'facing' }
  | { kind: 'recovery'; step: 'doom' | 'poison' | 'endurance' | 'flee' | 'mana' | 'cling' | 'done' }
  | { kind: 'meteor'; side: number }
  | { kind: 'judge' }

  // Movement.
  | { kind: 'move'; move: Move }
  | { kind: 'step'; move: Move; to: number }
  | { kind: 'flee'; move: Move }
  | { kind: 'push'; piece: number; by: number; way: number; from: number; left: number; use: number }
  | { kind: 'swallow'; piece: number }
  | {
      kind: 'bare-hit';
      piece: number;
      cause: 'hazard' | 'fall' | 'poison' | 'knockback';
      pow: number;
      use: number;
    }
  | { kind: 'flip'; spot: number }

  // Abilities. `used` holds the reactions of this window so far, each as a piece's index and an id.
  | { kind: 'window'; moment: Moment; side: number; used: readonly string[] }
  | { kind: 'triggers'; moment: Moment; from: number }
  | { kind: 'aim'; intent: Intent; cells: readonly number[] }
  | { kind: 'perform'; use: number }
  | { kind: 'resolve'; use: number; wasTargeted: boolean }
  | { kind: 'effects'; script: string; at: number; scope: Scope }
  | { kind: 'rolled'; effect: string; scope: Scope }
  | { kind: 'choose'; effect: string; scope: Scope }
  | { kind: 'turn-about'; piece: number; side: number }
  | { kind: 'raise'; effect: string; use: number; cells: readonly number[] }
  | { kind: 'tunnel'; cell: number; use: number }
  | { kind: 'abyss'; effect: string; use: number }
  | { kind: 'fork-over'; use: number }
  | { kind: 'fork-keep'; use: number }
  | { kind: 'close'; uses: number; strikes: number }

  // Attacks. `base` is the index of an attack's first strike.
  | { kind: 'arm'; effect: string; scope: Scope }
  | { kind: 'enlist'; launch: Launch; helpers: readonly number[] }
  | { kind: 'volley'; launch: Launch; base: number; area: readonly number[] }
  | { kind: 'strike'; strike: number; step: StrikeStep }
  | { kind: 'barrage'; launch: Launch }
  | { kind: 'reckon'; first: readonly number[] }
  | { kind: 'fall'; piece: number; by: number; step: 'defeated' | 'removed' }

  // Dice.
  | { kind: 'plan'; die: Die }
  | { kind: 'die'; die: Die }
  | { kind: 'luck'; die: Die; piece: number }
>;

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;
