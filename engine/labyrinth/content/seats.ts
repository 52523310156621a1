import { capitalised } from '../../core/words';

export const COLOURS = ['blue', 'yellow', 'red', 'green'] as const;
export type Colour = (typeof COLOURS)[number];

export interface Seat {
  readonly id: string;
  readonly name: string;
  /** Of its characters. Partners have the same one, and share their points and their secrets. */
  readonly colour: Colour;
  /** Of its objects, which tells them from those of the seat opposite and of its partner. */
  readonly objectColour: Colour;
  readonly role: 'runner' | 'blocker' | null;
}

/** In turn order, which pairs each Runner with the Blocker on its level. */
const RUNNERS_AND_BLOCKERS: readonly Seat[] = [
  { id: 'yellow-runner', name: 'Yellow Runner', colour: 'yellow', objectColour: 'red', role: 'runner' },
  { id: 'blue-blocker', name: 'Blue Blocker', colour: 'blue', objectColour: 'blue', role: 'blocker' },
  { id: 'blue-runner', name: 'Blue Runner', colour: 'blue', objectColour: 'green', role: 'runner' },
  { id: 'yellow-blocker', name: 'Yellow Blocker', colour: 'yellow', objectColour: 'yellow', role: 'blocker' },
];

const RIVALS: readonly Seat[] = COLOURS.map((colour) => ({
  id: colour,
  name: capitalised(colour),
  colour,
  objectColour: colour,
  role: null,
}));

export function seatsFor(lines: number, runners: boolean): readonly Seat[] {
  return (runners ? RUNNERS_AND_BLOCKERS : RIVALS).slice(0, lines);
}
