// Deeds against other characters.
import { NO_CELL } from '../../core/grid';
import { has } from '../content/cards';
import { SIDES } from '../rooms/plan';
import { hangsOnRope, survives, take } from '../rules/carrying';
import { beginCombat } from '../rules/combat';
import { dungeonOf, sideTowards } from '../rules/dungeon';
import { kill } from '../rules/fates';
import { type Play, trialOf } from '../rules/play';
import { push, pushedTo } from '../rules/pushing';
import { isInAntiMagicZone, isOpenToMagic, lineOfSight, traitsInForce } from '../rules/sight';
import {
  cardOf,
  changeToken,
  figuresAt,
  hasFreeHand,
  isCharacter,
  loadOf,
  tokenNamed,
} from '../rules/tokens';
import { NOBODY, type Token } from '../state';
import { atTokens, type Deed, figuresBeside } from './deed';

/** A neutral character never turns on the seat that acts with it. */
function isSpared({ state }: Play, doer: Token, target: Token): boolean {
  return doer.owner === NOBODY && target.owner === state.turn.seat;
}

export const attack: Deed = {
  aims: (play, { token }) =>
    atTokens(
      figuresBeside(play, token).filter(
        (foe) =>
          foe.owner !== token.owner &&
          foe.woundedOn !== play.state.turn.number &&
          !isSpared(play, token, foe) &&
          !has(traitsInForce(play, foe), 'untouchable'),
      ),
    ),
  perform: (play, { token }, aim) => beginCombat(play, token, tokenNamed(play.state, aim.token!)),
};

export function burns(play: Play, target: Token): boolean {
  const traits = traitsInForce(play, target);
  const swims = dungeonOf(play).terrain[target.at] === 'water' && !hangsOnRope(play, target);
  return !swims && !has(traits, 'fireproof') && !has(traits, 'untouchable');
}

export const fire: Deed = {
  aims(play, { token, source }) {
    const isMagic = source !== undefined && cardOf(play, source).magic;
    const targets = SIDES.flatMap((side) => {
      const cells = lineOfSight(play, token, side);
      if (cells.length === 0 || (isMagic && cells.some((cell) => isInAntiMagicZone(play, cell)))) return [];
      return figuresAt(play, cells[cells.length - 1]);
    });
    return atTokens(targets.filter((target) => burns(play, target) && !isSpared(play, token, target)));
  },
  perform(play, { token }, aim) {
    const { table, state, events } = play;
    const target = tokenNamed(state, aim.token!);
    events?.push({
      type: 'fire',
      token: token.id,
      from: table.board.names[token.at],
      to: table.board.names[target.at],
    });
    kill(play, target, 'fire', state.turn.seat);
  },
};

/** A seat may not take a Rope if that kills its own character. */
function wouldKillOwn(play: Play, thief: Token, object: Token): boolean {
  const victim = play.state.tokens[object.holder];
  if (victim.owner !== play.state.turn.seat) return false;
  const trial = trialOf(play);
  take(trial, thief, object);
  return !survives(trial, victim);
}

export const steal: Deed = {
  aims(play, { token }) {
    if (!hasFreeHand(play, token)) return [];
    const loads = figuresBeside(play, token).flatMap((foe) =>
      foe.owner === token.owner ? [] : loadOf(play.state, foe),
    );
    return atTokens(loads.filter((held) => !isCharacter(play, held) && !wouldKillOwn(play, token, held)));
  },
  perform: (play, { token }, aim) => take(play, token, tokenNamed(play.state, aim.token!)),
};

export const repulsion: Deed = {
  aims(play, { token, source }) {
    if ((source ?? token).pushedOn === play.state.turn.number) return [];
    const yields = (victim: Token): boolean =>
      isOpenToMagic(play, victim.at) &&
      pushedTo(play, victim, sideTowards(play.table.board, token.at, victim.at)) !== NO_CELL;
    return atTokens(figuresBeside(play, token).filter(yields));
  },
  perform(play, { token, source }, aim) {
    const { table, state } = play;
    const victim = tokenNamed(state, aim.token!);
    changeToken(state, source ?? token, { pushedOn: state.turn.number });
    push(play, victim, sideTowards(table.board, token.at, victim.at));
  },
};
