// Effects that attack, injure or defeat.
import type { Trigger } from '../../../generated/skirmish';
import { armsAgainst } from '../../attacks/arming';
import { drawBlood, injure, injuriesTaken } from '../../attacks/injuring';
import { asSequelOf } from '../../attacks/sequels';
import { strikeAtOnce, strikeOf } from '../../attacks/strikes';
import { attackIn } from '../../attacks/sums';
import { launch } from '../../attacks/volley';
import { leadingAttack } from '../../content/attack';
import { type Ability, isReaction } from '../../content/vocabulary';
import { change, idOf } from '../../rules/pieces';
import { type Play, schedule } from '../../rules/play';
import { addToPool, type Cost } from '../../rules/pools';
import { meleeAttacksOf } from '../../rules/reach';
import { has, statOf, sumOf } from '../../rules/stats';
import { type EffectRules, stands } from '../effect-rule';

const DEFENCES: readonly Trigger[] = [
  'targeted',
  'before-roll',
  'hit-rolled',
  'hit',
  'injuring',
  'after-attack',
];

/** The summed costs of a character's reactions that could answer a melee attack by the user. */
export function feintCost(play: Play, user: number, target: number): Required<Cost> {
  const damages = meleeAttacksOf(play, user).map(({ damage }) => damage);
  const answers = ({ triggers, about, conditions = [] }: Ability): boolean =>
    triggers.some((trigger) => DEFENCES.includes(trigger)) &&
    about?.who !== 'ally' &&
    about?.who !== 'enemy' &&
    conditions.every((each) =>
      each.type === 'attack'
        ? each.kinds.includes('melee')
        : each.type !== 'damage' || damages.some((damage) => each.types.includes(damage)),
    );
  const isHexed = play.state.pieces[target].counters.hex > 0;
  const reactions = play.table.members[target].abilities.filter(
    (ability) => !isHexed && isReaction(ability) && answers(ability),
  );
  const total = (pool: keyof Cost): number =>
    reactions.reduce((sum, ability) => sum + (ability[pool] ?? 0), 0);
  return { endurance: total('endurance'), mana: total('mana') };
}

export const harmingEffects: EffectRules<'attack' | 'hit' | 'injure' | 'slay' | 'feint' | 'pain-warp'> = {
  attack: {
    isImpersonal: true,
    // An action's attack was aimed when it was declared.
    matters: (play, effect, context) => !context.moment || armsAgainst(play, effect, context).length > 0,
    apply(play, effect, { ability }, scope) {
      const { moment, weapon, target, cells } = play.state.uses[scope.use];
      const name = play.table.scripts.nameOf(effect);
      const fallsOnSquare = !effect.weapon && effect.area?.shape === 'blast' && cells.length > 0;
      const isAimed = !moment && ability !== undefined && effect === leadingAttack(ability);
      if (isAimed || fallsOnSquare)
        launch(play, {
          use: scope.use,
          effect: name,
          weapon: isAimed ? weapon : -1,
          target,
          cells,
          repeats: 0,
        });
      else schedule(play, { kind: 'arm', effect: name, scope });
    },
  },

  hit: {
    matters: stands,
    apply(play, { pow = 0, plus, damage = 'mundane', onHit }, { user, recipient }, { use }) {
      const total = pow + sumOf(play, plus, user, recipient);
      strikeAtOnce(
        play,
        strikeOf('ability', {
          use,
          attacker: user,
          target: recipient,
          damage,
          pow: total,
          onHit: play.table.scripts.nameOf(onHit),
        }),
      );
    },
  },

  injure: {
    matters: stands,
    apply: (play, { amount }, { user, recipient }, { use }) =>
      strikeAtOnce(play, strikeOf('ability', { use, attacker: user, target: recipient, injuries: amount })),
  },

  slay: {
    matters: (play, _, { recipient }) => !has(play, recipient, 'clinging'),
    apply(play, _, { user, recipient, strike }, { use }) {
      const ownStrike = strike?.use === use ? strike : undefined;
      if (ownStrike && attackIn(play, ownStrike)?.features.has('merciful')) {
        const utmost = asSequelOf(ownStrike, { ...ownStrike, injuries: statOf(play, recipient, 'tuf') });
        return injure(play, ownStrike, injuriesTaken(play, utmost));
      }
      change(play.state, recipient, { slain: true });
      play.events?.push({ type: 'slain', piece: idOf(play, recipient), by: idOf(play, user) });
      // A strike checks for defeat by itself, and has told of any injury.
      if (!ownStrike) schedule(play, { kind: 'reckon', first: [recipient, user] });
      if (!ownStrike?.injuries) schedule(play, ...drawBlood(play, user, recipient));
    },
  },

  feint: {
    matters(play, _, { user, recipient }) {
      const [{ endurance, mana }, piece] = [feintCost(play, user, recipient), play.state.pieces[recipient]];
      return Math.min(endurance, piece.endurance) + Math.min(mana, piece.mana) > 0;
    },
    apply(play, _, { user, recipient }) {
      const cost = feintCost(play, user, recipient);
      for (const pool of ['endurance', 'mana'] as const)
        addToPool(play, recipient, pool, -cost[pool], 'ability');
    },
  },

  'pain-warp': {
    matters: ({ state }, _, { user, recipient }) => user !== recipient && state.pieces[user].fate === null,
    apply(play, _, { user, recipient }) {
      change(play.state, recipient, { warpedBy: user });
      play.events?.push({ type: 'warped', piece: idOf(play, recipient), by: idOf(play, user) });
      schedule(play, { kind: 'reckon', first: [recipient, user] });
    },
  },
};
