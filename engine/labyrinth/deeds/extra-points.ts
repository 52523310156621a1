// Deeds that give one character action points of its own for the turn.
import { traitIn } from '../content/cards';
import { NONE } from '../rooms/board';
import type { Play } from '../rules/play';
import { isOpenToMagic } from '../rules/sight';
import { cardOf, isStanding, tokenNamed } from '../rules/tokens';
import { NOBODY, type Token } from '../state';
import { atTokens, type Deed, type Doer, onlyIf } from './deed';

function grant(
  { state: { turn }, events }: Play,
  token: Token,
  points: number,
  how: 'haste' | 'charm',
): void {
  const earlier = turn.extras.find((extra) => extra.token === token.index);
  const others = turn.extras.filter((extra) => extra !== earlier);
  turn.extras = [...others, { token: token.index, points: points + (earlier?.points ?? 0) }];
  events?.push({ type: 'extra-points', token: token.id, points, how });
}

/** Our ruling, which keeps a turn finite: extra points buy more of them only with an object that is used up. */
function mayGrant(play: Play, { token, source }: Doer): boolean {
  if (source && cardOf(play, source).once) return true;
  return !play.state.turn.extras.some((extra) => extra.token === token.index);
}

export const charm: Deed = {
  aims(play, doer) {
    const { token } = doer;
    const { table, state } = play;
    const { placeAt } = table.board;
    if (placeAt[token.at] === NONE || !mayGrant(play, doer)) return [];
    const isEnemy = ({ owner }: Token): boolean => ![token.owner, state.turn.seat, NOBODY].includes(owner);
    const inRoom = state.tokens.filter(
      (each) => placeAt[each.at] === placeAt[token.at] && isStanding(play, each),
    );
    return atTokens(
      inRoom.filter(
        (foe) => isEnemy(foe) && foe.healedOn !== state.turn.number && isOpenToMagic(play, foe.at),
      ),
    );
  },
  perform: (play, { traits }, aim) =>
    grant(play, tokenNamed(play.state, aim.token!), traitIn(traits, 'charm')!.amount, 'charm'),
};

export const haste: Deed = {
  isAimless: true,
  aims: (play, doer) => onlyIf(mayGrant(play, doer)),
  perform: (play, { token, traits }) => grant(play, token, traitIn(traits, 'haste')!.amount, 'haste'),
};
