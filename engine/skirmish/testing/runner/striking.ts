// Measures an attack by making it: on a hit that glances off, one that injures, a crit, and at the edge of its reach.
import { deepStrictEqual, ok } from 'node:assert';
import type { Damage } from '../../../generated/skirmish';
import { totalOf } from '../../events';
import { topFrame } from '../../rules/play';
import type { Scene } from '../scene';
import type { Demonstration } from '../bench';
import { changesSince, type Trial } from '../trial';

/** The totals are those of a plain character. What is left out does not happen. */
export interface Blow {
  /** By default `use it`. */
  action?: string;
  /** The weapons of a skill. It is tried with a Blade, or if they are ranged with a Bow. */
  arms?: 'any' | 'melee' | 'ranged';
  gear?: string;
  cost: string;
  /** Null for an automatic hit, and for no injury roll. */
  att: number | null;
  pow: number | null;
  /** For a chain or a wave, its size. */
  reach: number;
  kind?: 'ranged' | 'area';
  area?: 'chain' | 'wave' | 'blast';
  damage?: Damage;
  /** The foe's Armor is 9. */
  armorCap?: number;
  critPow?: number;
  critInjury?: number;
  /** All that changes apart from the injuries that are rolled. The last two are by default as the first. */
  onHit?: string;
  onInjury?: string;
  onCrit?: string;
  is?: (
    | 'repeatable'
    | 'sharp'
    | 'unstable'
    | 'silent'
    | 'rolled twice'
    | 'a danger to its user'
    | 'blind to cover'
    | 'deadly from behind'
  )[];
}

export const BLADE = { cost: '2E', att: 2, pow: 3, reach: 1, critPow: 2 } satisfies Blow;
export const BOW = { cost: '3E', att: 2, pow: 2, reach: 5, kind: 'ranged', critInjury: 1 } satisfies Blow;

function same(what: string, seen: unknown, claimed: unknown): void {
  deepStrictEqual(
    seen,
    claimed,
    `${what} is ${JSON.stringify(seen)} in play, and not ${JSON.stringify(claimed)}.`,
  );
}

/** Aims at the foe, and gives the scene once the attack is paid for. Null if it cannot be. */
function declared(trial: Trial, action: string, { area }: Blow): Scene | null {
  if (!trial.allows(action)) return null;
  const { scene } = trial.after(action);
  const [x, y] = scene
    .located(scene.table.board.names[scene.state.pieces[scene.indexOf('blue:foe')].at])
    .split(',');
  for (let link = 3; topFrame(scene.state)!.kind === 'aim'; link++) {
    const { options } = scene;
    const onward = link < Number(x) ? `at ${link},${y}` : 'stop';
    const wanted = ['target blue:foe', `at ${x},${y}`, ...(area === 'chain' ? [onward] : [])];
    const aim = wanted.find((each) => options.includes(each));
    if (!aim) return null;
    scene.play(aim);
  }
  return scene;
}

interface Result {
  scene: Scene;
  changes: string;
}

/** Nobody reacts, a contest is lost, and a roll against anybody but the foe misses. */
function resolved(start: Scene, hit: number, injury: number): Result {
  const scene = start.fork();
  const foe = scene.indexOf('blue:foe');
  scene.events.push(...start.events);
  for (let frame = topFrame(scene.state); frame && frame.kind !== 'act'; frame = topFrame(scene.state)) {
    if (frame.kind !== 'die') {
      scene.play(
        ['pass', 'stop', 'target blue:foe', 'face north'].find((each) => scene.options.includes(each))!,
      );
      continue;
    }
    const { purpose, against } = frame.die;
    scene.play(String(purpose !== 'hit' ? injury : against === foe ? hit : 2));
  }
  const rolled = scene.all('injury-roll').reduce((sum, { injuries }) => sum + injuries, 0);
  const before = start.state.pieces.with(foe, { ...start.state.pieces[foe], injuries: rolled });
  return { scene, changes: changesSince(scene, before).join('; ') };
}

const attOf = ({ scene }: Result): number | null => {
  const { die, attack } = scene.all('hit-roll')[0];
  return die === null ? null : totalOf(attack);
};

function checkRolls(blow: Blow, aimed: Scene, action: string): void {
  const { onHit = '', onInjury = onHit, onCrit = onHit, is = [] } = blow;
  const glancing = resolved(aimed, 8, 1);
  const { scene } = glancing;
  const [{ kind, damage }, roll] = [scene.all('strike')[0], scene.all('injury-roll').at(0)];
  const paid = aimed.all('pool').map(({ change, pool }) => `${-change}${pool[0].toUpperCase()}`);
  same('The cost', paid.join(' '), blow.cost);
  same('The kind and type', [kind, damage], [blow.kind ?? 'melee', blow.damage ?? 'mundane']);
  same('Att and Pow', [attOf(glancing), roll ? totalOf(roll.pow) : null], [blow.att, blow.pow]);
  same('A hit', glancing.changes, onHit);
  if (roll) same('The Armor', totalOf(roll.armor), blow.armorCap ?? 9);
  if (roll) same('An injury', resolved(aimed, 8, 10).changes, onInjury);
  if (blow.area === 'blast') same('The squares of the blast', scene.last('area').squares.length, 9);

  const resultOf = (die: number): string => resolved(aimed, die, 1).scene.all('hit-roll')[0].result;
  const dice = scene.all('die').filter(({ purpose }) => purpose === 'hit');
  const traits = {
    repeatable: scene.options.includes(action),
    sharp: resultOf(9) === 'crit',
    unstable: resultOf(1) === 'backfire',
    silent: scene.all('passed').length === 0,
    'rolled twice': dice.length > scene.all('hit-roll').length,
    'a danger to its user': scene
      .all('strike')
      .some(({ cause, target }) => cause === 'attack' && target === 'red:user'),
  };
  for (const [trait, holds] of Object.entries(traits))
    same(
      `Being ${trait}`,
      holds,
      is.some((each) => each === trait),
    );
  if (blow.att === null) return;

  const critical = resolved(aimed, 10, 1);
  const crit = critical.scene.all('injury-roll').at(0);
  same('A crit', critical.changes, onCrit);
  same('A crit’s Pow', crit ? totalOf(crit.pow) - (blow.pow ?? 0) : 0, blow.critPow ?? 0);
  same('A crit’s injuries', crit?.critInjury ?? 0, blow.critInjury ?? 0);
}

function checkPlaces(blow: Blow, trial: Trial, action: string): void {
  const { att, reach, kind, is = [] } = blow;
  const from = (script: string): Result | null => {
    const aimed = declared(trial.after(script), action, blow);
    return aimed && resolved(aimed, 8, 1);
  };
  const at = (spaces: number): Result | null =>
    from(`referee move foe reserve; referee move foe ${2 + spaces},4`);
  const [edge, beyond] = [at(reach), at(reach + 1)];
  ok(edge, `It does not reach ${reach} spaces.`);
  same(
    'Att at the edge of its reach, and beyond',
    [attOf(edge), beyond ? attOf(beyond) : 'barred'],
    [att, kind === 'ranged' ? att! - 1 : 'barred'],
  );
  if (is.includes('blind to cover'))
    same('Att through cover', attOf(from('referee move foe 3,5; referee terrain 3,4 cover')!), att);
  if (is.includes('deadly from behind'))
    same('A hit from behind', from('referee face foe east')!.scene.all('hit-roll')[0].result, 'crit');
}

export function strikes(blow: Blow): Demonstration {
  return (bench) => {
    const { arms, gear = arms ? 'blade bow' : '' } = blow;
    const trial = bench.acting({ user: `${gear} endurance=9 injuries=2`, foe: 'slab sidestep' });
    const held = arms === 'ranged' ? ' with bow' : arms ? ' with blade' : '';
    const action = (blow.action ?? `use it${held}`).replace(/\bit\b/, bench.id);
    if (arms)
      same(
        'Its use with a Blade and with a Bow',
        [trial.allows('use it with blade'), trial.allows('use it with bow')],
        [arms !== 'ranged', arms !== 'melee'],
      );
    const aimed = declared(trial, action, blow);
    ok(aimed, `“${action}” is not offered.`);
    checkRolls(blow, aimed, action);
    checkPlaces(blow, trial, action);
  };
}
