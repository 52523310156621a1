// Measures a character's stats by what it does in play, and what is done to it.
import { strictEqual } from 'node:assert';
import type { Bonus } from '../../../generated/skirmish';
import { STATS, type Stats } from '../../content/vocabulary';
import { totalOf } from '../../events';
import { BE_CUT, CUT, type Demonstration, PLAIN } from '../bench';

export const plainWith = (bonus: Bonus = {}): Stats =>
  Object.fromEntries(STATS.map((stat) => [stat, PLAIN[stat] + (bonus[stat] ?? 0)])) as Stats;

export function hasStats(stats: Stats, reach = 0): Demonstration {
  return (bench) => {
    const cast = { user: 'blade static-jolt meditate mana=1', foe: 'blade check embloody', active: null };
    const start = bench.acting(cast);
    const is = (stat: keyof Stats, seen: number): void =>
      strictEqual(seen, stats[stat], `Its ${stat} is ${seen} in play, and not ${stats[stat]}.`);

    const own = start.after('pick user');
    const cut = own.after(`${CUT}; 9 1`).scene;
    is('att', totalOf(cut.last('hit-roll').attack) - 2);
    is('str', totalOf(cut.last('injury-roll').pow) - 2);
    is('sPow', totalOf(own.after('use static-jolt; target foe; 9 1').scene.last('injury-roll').pow));
    is('move', own.after('walk').scene.view.moving!.left);
    own.offers(`referee set user mana ${stats.mana - 1}; use meditate`);
    own.bars(`referee set user mana ${stats.mana}; use meditate`);
    own
      .offers(`referee move foe ${3 + reach},5; attack blade`)
      .bars(`referee move foe ${4 + reach},5; attack blade`);

    const theirs = own.after('referee set user endurance 0; finish; pick foe');
    is('end', theirs.scene.state.pieces[0].endurance - theirs.scene.table.rules.holdBonus);
    const struck = theirs.after(`${BE_CUT}; 10 1`).scene;
    is('def', totalOf(struck.last('hit-roll').defence));
    is('armor', totalOf(struck.last('injury-roll').armor));
    is('comm', theirs.after('use check; target user; 1 9').scene.last('contest').bonuses[1]);
    const fallsAt = (injuries: number): boolean =>
      theirs.after(`referee set user injuries ${injuries - 1}; use embloody; target user; 10`).scene.state
        .pieces[0].fate !== null;
    strictEqual(
      fallsAt(stats.tuf) && !fallsAt(stats.tuf - 1),
      true,
      `It does not fall at ${stats.tuf} injuries.`,
    );
  };
}
