import { describe, expect, it } from 'vitest';
import type { ActionOf } from '../actions';
import { deedsOf } from '../deeds/deeds';
import { tokenNamed } from '../rules/tokens';
import { concealed } from '../secrets';
import { ATTACK, UNSEEN } from '../state';
import { cellWritten } from '../testing/scene';
import { FACE_DOWN, type Scene, stage } from '../testing/stage';
import { chancesOf, type Fight, fightBetween, fightOf } from './fights';
import { gatesIn } from './gates';
import { eventsOf } from './outlook';
import { refusedDeeds, whyIdle, whyNoCard, whyNotThere } from './refusals';
import { rosterOf } from './roster';
import { standingsOf } from './standings';

const preview = (scene: Scene, attacker: string, defender: string): Fight =>
  fightBetween(scene, tokenNamed(scene.state, attacker), tokenNamed(scene.state, defender));

describe('the preview of a combat', () => {
  const tokens = [
    'blue:barbarian 1,6 +sword',
    'yellow:thief 2,6',
    'blue:cleric 2,7',
    'yellow:troll 3,7 +armour',
    'yellow:goblin 4,7',
  ];

  it('has the fighters and the totals that the combat then has, with their parts', () => {
    const scene = stage({ tokens });
    const fight = preview(scene, 'blue:barbarian', 'yellow:thief');
    expect(fight.sides[ATTACK].fighters[0]).toMatchObject({
      own: 3,
      bonuses: [
        { name: 'attacking', amount: 1 },
        { name: 'Sword', amount: 1 },
      ],
    });
    expect(fight.sides.map(({ strength }) => strength)).toEqual([7, 7]);
    expect(scene.state.combat).toBeNull();
    expect(fightOf(scene.play('attack blue:barbarian; at yellow:thief'))).toEqual(fight);
  });

  it('names those who may yet join', () => {
    const scene = stage({
      scenario: 'three-players',
      tokens: ['blue:thief 6,6', 'yellow:thief 7,6', 'yellow:courtesan 5,6', 'red:troll 8,6'],
    });
    const { undecided } = preview(scene, 'blue:thief', 'yellow:thief');
    expect(undecided.map(({ id }) => id)).toEqual(['yellow:courtesan', 'red:troll']);
  });

  it('weighs a card against all that the other side could hold, unless that is face up', () => {
    const scene = stage({ tokens }).play('attack blue:barbarian; at yellow:thief; card 6');
    const seen = fightOf({ table: scene.table, state: concealed(scene.table, scene.state, 1) });
    expect(seen.sides[ATTACK].card).toBe(UNSEEN);
    expect(chancesOf(seen, 1, 3)).toEqual({ wins: 4, ties: 2, loses: 3 });
    expect(chancesOf(fightOf(scene), 1, 3)).toEqual({ wins: 0, ties: 0, loses: 1 });
  });
});

it('foresees whom a deed would kill, and changes nothing', () => {
  const scene = stage({
    tokens: ['blue:wizard 0,7 +ring-of-repulsion', 'blue:goblin 1,7'],
    paint: { lava: '2,7' },
  });
  const before = structuredClone(scene.state);
  const act: ActionOf<'act'> = {
    type: 'act',
    deed: 'repulsion',
    token: 'blue:wizard',
    source: 'blue:ring-of-repulsion',
  };
  expect(eventsOf(scene, act, { token: 'blue:goblin' })).toMatchObject([
    { type: 'moved' },
    { type: 'died', token: 'blue:goblin' },
    { type: 'scored', seat: 'yellow' },
  ]);
  expect(scene.state).toEqual(before);
});

describe('a refusal', () => {
  const scene = stage({
    tokens: ['blue:warrior 0,7 +charm-scroll', 'blue:goblin 4,7 wounded', 'yellow:courtesan 0,8'],
    paint: { pit: '1,7', water: '0,6' },
    rooms: { 1: FACE_DOWN },
    hands: { blue: { jumpCards: 0 } },
    points: 1,
  });
  const warrior = tokenNamed(scene.state, 'blue:warrior');

  it.each([
    ['1,7', 'cannot stop on the pit'],
    ['0,6', 'Nobody swims with an object'],
    ['0,8', 'cannot be attacked'],
    ['0,0', 'must stand at an opening'],
    ['9,19', 'no way here with 1 action point'],
  ])('says why nobody goes to %s', (square, reason) => {
    expect(whyNotThere(scene, warrior, cellWritten(scene.table, square))).toContain(reason);
  });

  it('says why a deed, a character or a card is not offered', () => {
    const refused = refusedDeeds(scene, warrior, deedsOf(scene, warrior));
    expect(Object.fromEntries(refused.map(({ deed, reason }) => [deed, reason]))).toMatchObject({
      jump: 'No jump card is left.',
      charm: 'Only a caster can read a scroll.',
      rotate: 'The character must stand on a gear.',
    });
    expect(whyIdle(scene, tokenNamed(scene.state, 'blue:goblin'))).toContain('wounded');

    const opening = stage({ tokens: ['blue:thief 0,7'], points: 0 });
    opening.state.highestCards = [2];
    expect([3, 4].map((value) => whyNoCard(opening, value))).toEqual([
      null,
      expect.stringContaining('up to the 3'),
    ]);
  });
});

it('lists a team as far as the viewer knows it', () => {
  const { table, state } = stage({
    mode: 'free-choice',
    tokens: ['blue:thief 0,7 +goblin', 'blue:troll in 1', 'yellow:thief 9,9'],
    rooms: { 1: FACE_DOWN },
  });
  const seenBy = (viewer: number): string[] =>
    rosterOf({ table, state: concealed(table, state, viewer) }, 0).map(
      ({ card, condition }) => `${table.cards[card]?.id ?? '?'} ${condition}`,
    );
  expect(seenBy(0)).toEqual(['thief standing', 'goblin carried', 'troll hidden']);
  expect(seenBy(1)).toEqual(['thief standing', 'goblin carried', '? hidden']);
});

it('finds a portcullis where its room has turned it, and how it stands', () => {
  const scene = stage({ tokens: ['blue:thief 1,1'], paint: { gate: '1,1:east' } });
  scene.play('lockpick blue:thief; at 2,1').referee('turn 1 half');
  const between = ['2,3', '3,3'].map((square) => cellWritten(scene.table, square));
  expect(gatesIn(scene, 0)).toEqual([{ between, state: 'open' }]);
});

it('counts what each seat did, the leader first', () => {
  const scene = stage({
    seat: 'yellow',
    tokens: ['yellow:goblin 0,19', 'yellow:troll 5,5', 'blue:thief 6,5 wounded', 'blue:cleric 0,0'],
  });
  scene.move('yellow:goblin', '0,20').fight('yellow:troll', 'blue:thief', 0, 0);
  expect(standingsOf(scene, scene.events)).toMatchObject([
    { seat: 1, score: 3, leads: true, escapes: 1, kills: 1, fights: 1, fightsWon: 1 },
    { seat: 0, score: 0, leads: false, losses: 1, fights: 1, fightsWon: 0 },
  ]);
});
