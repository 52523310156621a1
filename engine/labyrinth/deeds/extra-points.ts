// Deeds that give one character action points of its own for the turn. The checks allow them only on objects that are
// used up, which keeps a turn finite.
import { traitIn } from '../content/cards';
import { NONE } from '../rooms/board';
import type { Play } from '../rules/play';
import { isOpenToMagic } from '../rules/sight';
import { isStanding, tokenNamed } from '../rules/tokens';
import { NOBODY, type Token } from '../state';
import { atTokens, type Deed, onlyIf } from './deed';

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

export const charm: Deed = {
  aims(play, { token }) {
    const { table, state } = play;
    const { placeAt } = table.board;
    if (placeAt[token.at] === NONE) return [];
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
  aims: () => onlyIf(true),
  perform: (play, { token, traits }) => grant(play, token, traitIn(traits, 'haste')!.amount, 'haste'),
};
