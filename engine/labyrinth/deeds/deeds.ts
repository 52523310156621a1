// Which deeds a character has, by nature, by its traits and by its objects.
import type { ActionOf, Aim, DeedName } from '../actions';
import { has } from '../content/cards';
import { NONE } from '../rooms/board';
import type { Play } from '../rules/play';
import { isInAntiMagicZone } from '../rules/sight';
import { cardOf, isCharacter, isWounded, loadOf, suits, tokenNamed } from '../rules/tokens';
import { NOBODY, type Token } from '../state';
import { illusion, telekinesis } from './conjuring';
import { type Deed, type Doer, doerOf } from './deed';
import { breakGate, breakWall, lockpick } from './edges';
import { charm, haste } from './extra-points';
import { reconstruction, search, summon } from './finding';
import { attack, fire, repulsion, steal } from './harming';
import { bathe, heal, regenerate } from './healing';
import { farReveal, inversion, pump, reveal, rotate } from './rooms';
import { tap } from './taps';
import { jump, leap, move, stride, teleport, wallWalk } from './travelling';

export const DEEDS: Readonly<Record<DeedName, Deed>> = {
  ...{ move, jump, reveal, rotate, attack, search, bathe, tap, pump },
  ...{ leap, stride, teleport, lockpick, inversion, heal, regenerate, steal, fire, repulsion },
  ...{ haste, charm, illusion, telekinesis, reconstruction, summon },
  'wall-walk': wallWalk,
  'break-gate': breakGate,
  'break-wall': breakWall,
  'far-reveal': farReveal,
};

const COMMON: readonly DeedName[] = ['move', 'jump', 'reveal', 'rotate', 'attack', 'search'];

/** A trait with the name of a deed grants that deed. */
function grantedBy({ traits }: Doer): DeedName[] {
  const names = traits.map(({ type }) => type).filter((type) => type in DEEDS && type !== 'regenerate');
  return [...new Set(names)] as DeedName[];
}

function innateDeeds(play: Play, doer: Doer): DeedName[] {
  const { token } = doer;
  const { taps, vessels } = play.table.rules;
  if (isWounded(token))
    return has(cardOf(play, token).traits, 'regenerate') ? ['regenerate', 'bathe'] : ['bathe'];
  // Our ruling: a neutral character only attacks and breathes fire.
  if (token.owner === NOBODY) return has(doer.traits, 'fire') ? ['attack', 'fire'] : ['attack'];
  return [
    ...COMMON,
    ...grantedBy(doer),
    ...(taps ? ['tap' as const] : []),
    ...(vessels ? ['pump' as const] : []),
  ];
}

function isPossible(play: Play, deed: DeedName, doer: Doer): boolean {
  const isMagic = DEEDS[deed].isMagic || (doer.source !== undefined && cardOf(play, doer.source).magic);
  return DEEDS[deed].aims(play, doer).length > 0 && !(isMagic && isInAntiMagicZone(play, doer.token.at));
}

/** What a character could do where it stands, given an action point. */
export function deedsOf(play: Play, token: Token): ActionOf<'act'>[] {
  const unaided = doerOf(play, token.index, NONE);
  const deeds = innateDeeds(play, unaided)
    .filter((deed) => isPossible(play, deed, unaided))
    .map((deed): ActionOf<'act'> => ({ type: 'act', deed, token: token.id }));
  if (isWounded(token) || token.owner === NOBODY) return deeds;
  for (const held of loadOf(play.state, token)) {
    if (isCharacter(play, held) || !suits(play, cardOf(play, held), token)) continue;
    const doer = doerOf(play, token.index, held.index);
    for (const deed of grantedBy(doer))
      if (isPossible(play, deed, doer)) deeds.push({ type: 'act', deed, token: token.id, source: held.id });
  }
  return deeds;
}

/** The aims that an offered deed would lead to, without choosing it. An aimless deed has one, which is empty. */
export function aimsOf(play: Play, { deed, token, source }: ActionOf<'act'>): readonly Aim[] {
  const { state } = play;
  return DEEDS[deed].aims(
    play,
    doerOf(play, tokenNamed(state, token).index, source ? tokenNamed(state, source).index : NONE),
  );
}
