// A sentence on each terrain and edge, for tooltips, legends and the player screens. The rulebook has the details.
import { BRIDGE_LOAD, type Edge, type Terrain } from '../rooms/terrain';

const smallBridge = (over: string): string =>
  `Ground for a strength of up to ${BRIDGE_LOAD}; anyone stronger who is left on it breaks it and drops into the ${over}.`;

export const TERRAIN_TEXTS: Readonly<Record<Terrain, string>> = {
  floor: 'Anyone can walk and stop here.',
  gear: 'A character here can turn this room or its twin, for 1 AP a quarter turn.',
  pit: 'A deadly obstacle: jump it, rope it or fly over it.',
  rift: 'A deadly obstacle like a pit, except that skill with pits is no help.',
  lava: 'A deadly obstacle for all but those who live in it.',
  water: 'An obstacle that you can swim into with no object, as a whole move.',
  waterfall: 'A deadly obstacle for all but those who live in it, and no place for a rope.',
  rocks: 'A deadly obstacle where a rope is no help, and where stopping always kills.',
  'water-bridge': smallBridge('water'),
  'lava-bridge': smallBridge('lava'),
  'large-bridge': 'Ground for everyone, however strong.',
  obstacle: 'It blocks sight and cannot be jumped, though a flyer can cross it.',
  pedestal: 'A 3D obstacle whose object an adjacent character can take for 1 AP.',
  fountain: 'A 3D obstacle at which an adjacent wounded character heals for 1 AP.',
  library: 'A 3D obstacle, too tall to fly over, whose scroll an adjacent character can take for 1 AP.',
  pentacle: 'Worth 1 VP for as long as one colour alone stands on it, unwounded.',
  rubble: 'An illusion that blocks sight and the way for all but its maker and the incorporeal.',
  line: 'Ground for its owner, and the way out for everyone else.',
  hole: 'The Grail lies here: cross the square to take it, for nobody may stop on it.',
  hidden: 'Nothing enters until a character beside it reveals it, for 1 AP.',
  void: 'This is outside the labyrinth.',
};

export const MIST_TEXT = 'It blocks sight, so that no fire or magic can be aimed into it or through it.';

export const EDGE_NAMES: Readonly<Record<Edge, string>> = {
  open: 'opening',
  wall: 'wall',
  gate: 'portcullis',
  slit: 'arrow slit',
};

export const EDGE_TEXTS: Readonly<Record<Edge, string>> = {
  open: 'Nothing bars the way.',
  wall: 'It blocks the way and sight.',
  gate: 'It blocks the way and sight until it is unlocked or broken.',
  slit: 'A wall that a character standing at it can see through.',
};
