// Names for battlegroups and characters that nobody has named yet.
import type { Random } from '../../core/random';
import { firstFree, slugOf } from '../../editing/ids';
import type { Character, Value } from '../../generated/skirmish';

const GIVEN_NAMES =
  `Alder Anwen Bram Brisa Cobb Corvane Dagny Dunmore Edda Elsworth Fenn Fidra Garrick Gwyll Hob Hesper
  Ilsabet Ivo Jessamy Jorund Kestrel Kip Lorne Lysa Maud Merrow Nettle Norric Odo Orla Pell Perrin Quill Quenna Rook
  Rowena Sable Sorrel Tamsin Tor Ulric Una Vesper Voss Wick Wren Yarrow Ysolde Zeb Zinnia`.split(/\s+/);

const EPITHETS: Record<Value, readonly string[]> = {
  chivalry: ['Gallant', 'Sworn', 'Silver'],
  diplomacy: ['Courteous', 'Velvet', 'Patient'],
  mysticism: ['Moonlit', 'Dreaming', 'Mossy'],
  liberty: ['Unbound', 'Ragged', 'Roving'],
  brutality: ['Iron', 'Grim', 'Scarred'],
  conquest: ['Crowned', 'Gilded', 'Marching'],
  sorcery: ['Ashen', 'Hollow', 'Whispering'],
  savagery: ['Howling', 'Feral', 'Thorny'],
};

const BANDS = ['Company', 'Band', 'Watch', 'Host', 'Circle', 'Pack', 'Banner', 'Fellowship', 'Few', 'Guard'];

export function groupName(values: readonly Value[], random: Random): string {
  return `The ${random.pick(EPITHETS[random.pick(values)])} ${random.pick(BANDS)}`;
}

type Identity = Pick<Character, 'id' | 'name'>;

/** A name and an id that none of the others has. */
export function identityAmong(others: readonly Identity[], wanted: string): Identity {
  const name = firstFree(wanted, (text) => others.some((other) => other.name === text), ' ');
  const id = firstFree(slugOf(name) || 'character', (text) => others.some((other) => other.id === text));
  return { id, name };
}

export function freshIdentity(others: readonly Identity[], random: Random): Identity {
  const unused = GIVEN_NAMES.filter((name) => !others.some((other) => other.name === name));
  return identityAmong(others, random.pick(unused.length > 0 ? unused : GIVEN_NAMES));
}
