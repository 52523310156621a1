import type { Cutout } from '../../../print/components';
import type { Power } from '../../content/unit-cards';
import type { Member } from './cast';
import { face } from './faces';

const MINION_RULE =
  'Minions act after the opponents, oldest first. Each moves 1 tile, and may jump only terrain of rating 1.';

const numbered = (powers: readonly Power[]): Power[] =>
  powers.map((power, index) => ({ ...power, id: String(index) }));

function frontOf({ card: { id, ...card }, likeness: { place }, tracks, imprint }: Member): Cutout['front'] {
  const drawn = {
    ...card,
    episode: card.art || card.face ? card.episode : '',
    description: card.kind === 'minion' ? MINION_RULE : card.description,
    powers: numbered(card.powers.filter(({ kind }) => kind === 'talent')),
  };
  return face('unit-front', { card: drawn, place, tracks, imprint });
}

function backOf({ card, likeness, imprint, ...member }: Member): Pick<Cutout, 'back' | 'hasPlainBack'> {
  // A picture of the whole front leaves no room there.
  const tracks = card.face ? member.tracks : [];
  const forSale = card.powers.filter(({ kind }) => kind !== 'talent');
  if (forSale.length === 0)
    return { back: face('unit-back', { likeness, tracks, imprint }), hasPlainBack: !card.face };
  const powers = numbered(forSale).map(({ flavour, ...power }) => power);
  return { back: face('champion-back', { card: { name: card.name, powers }, likeness, tracks, imprint }) };
}

export function unitCards(cast: readonly Member[]): Cutout[] {
  return cast.map((member) => {
    const { id, path, card } = member;
    const isChampion = card.kind === 'champion';
    return {
      id,
      name: card.name,
      part: isChampion ? 'champions' : 'opponents',
      path,
      shape: 'card',
      group: isChampion ? 'Champion cards' : card.kind === 'minion' ? 'Minion cards' : 'Opponent cards',
      count: 1,
      front: frontOf(member),
      ...backOf(member),
    };
  });
}
