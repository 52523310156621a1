import { describe, expect, test } from 'vitest';
import type { Skill } from '../../generated/skirmish';
import { type Scene, stage, type Staging, WARS } from '../testing/stage';
import { choiceIn, decisionsOf, gameOf, playOn, scenarioFor } from './testing/bot-play';

describe('attacking', () => {
  test('it moves into reach and attacks', () => {
    expect(playOn(stage({ pieces: ['red:a 1,1 blade', 'blue:b 5,1'] }))).toEqual([
      'walk',
      'attack blade',
      'target blue:b',
    ]);
  });

  test('of two enemies it strikes the one that it can finish', () => {
    const scene = stage({ pieces: ['red:a 1,1 blade', 'blue:fresh 2,1', 'blue:hurt 2,2 injuries=2'] });
    expect(playOn(scene)).toEqual(['attack blade', 'target blue:hurt']);
  });

  test('an archer steps out from behind a wall to shoot', () => {
    const scene = stage({ pieces: ['red:a 1,1 bow', 'blue:b 5,1'], paint: { wall: '2,0 2,1' } });
    expect(playOn(scene)).toEqual(['step', 'attack bow', 'target blue:b']);
  });

  test('it goes round a hazard where it has the movement', () => {
    const scene = stage({ pieces: ['red:a 1,1 blade', 'blue:b 5,1'], paint: { hazard: '2,0 2,1 3,1' } });
    expect(playOn(scene)).toEqual(['walk', 'attack blade', 'target blue:b']);
    expect(scene.all('strike').map(({ cause }) => cause)).toEqual(['attack']);
  });

  test('it holds back a wave that would do its friends more harm than the enemy', () => {
    const pieces = ['red:a 3,3 caustic-burst 4-of-rods endurance=2', 'blue:b 4,3 injuries=2'];
    const friends = ['red:c 2,3 injuries=2', 'red:d 3,2 injuries=2'];
    expect(choiceIn(stage({ pieces }))).toBe('use caustic-burst');
    expect(choiceIn(stage({ pieces: [...pieces, ...friends] }))).not.toBe('use caustic-burst');
  });

  test('it winds a chain through two enemies', () => {
    const scene = stage({ pieces: ['red:a 1,1 fire-breathing endurance=2', 'blue:b 2,2', 'blue:c 2,4'] });
    playOn(scene);
    expect(scene.last('area').squares.map((square) => scene.located(square))).toEqual(
      expect.arrayContaining(['2,2', '2,4']),
    );
  });
});

describe('reacting', () => {
  const struck = (defender: string, dice: string): Scene =>
    stage({ pieces: ['red:a 1,1 blade', `blue:b 2,1 ${defender}`] }).play(
      `attack blade; target blue:b; ${dice}`,
    );

  test('it shrugs off the injury that would defeat it', () => {
    expect(choiceIn(struck('shrug injuries=2', '9 3'))).toBe('react blue:b shrug');
  });

  test('it uses Mage Armor only where that is better than its own', () => {
    expect(choiceIn(struck('mage-armor', '9'))).toBe('react blue:b mage-armor');
    expect(choiceIn(struck('mage-armor heavy-plate', '9'))).toBe('pass');
  });

  test('it sidesteps out of reach', () => {
    const scene = stage({ pieces: ['red:a 1,1 blade', 'blue:b 2,1 sidestep'] }).play(
      'attack blade; target blue:b',
    );
    playOn(scene);
    expect(scene.last('foiled').why).toBe('out-of-reach');
  });

  test('it spends Luck on the enemy’s critical hit, and not on a miss', () => {
    expect(choiceIn(struck('luck=1', '10'))).toBe('luck');
    expect(choiceIn(struck('luck=1', '2'))).toBe('pass');
  });
});

test.each<[string, Staging]>([
  ['epic-heal', { pieces: ['red:a 1,1 epic-heal 8-of-rods injuries=1', 'red:b 2,1 injuries=2'] }],
  ['meditate', { pieces: ['red:a 1,1 meditate power-attack mana=0 endurance=9'] }],
  ['meteor', { pieces: ['red:a 1,1 meteor 8-of-rods', 'blue:b 8,8', 'blue:c 9,8'] }],
  ['abyss', { pieces: ['red:a 1,1 abyss 8-of-rods', 'blue:b 4,1', 'blue:c 5,1'] }],
])('it finds the moment for %s', (skill, position) => {
  expect(playOn(stage(position))).toContain(`use ${skill}`);
});

describe('skills that an author has written', () => {
  const withSkill = (skill: Partial<Skill>, ...others: string[]): Scene =>
    stage({
      pieces: ['red:a 1,1 novelty', ...others],
      tables: {
        skills: [
          {
            id: 'novelty',
            name: 'Novelty',
            points: 1,
            triggers: ['action'],
            endurance: 1,
            effects: [],
            ...skill,
          },
        ],
      },
    });
  const target = { type: 'anyone', range: 3 } as const;
  const bystanders = ['red:friend 2,1 injuries=1', 'blue:foe 3,1 injuries=1'];

  test('a boon goes to a friend, and a bane to an enemy', () => {
    const aimOf = (effects: Skill['effects']): string | undefined =>
      playOn(withSkill({ target, effects }, ...bystanders)).find((action) => action.startsWith('target'));
    expect(aimOf([{ type: 'heal', amount: 1 }])).toBe('target red:friend');
    expect(aimOf([{ type: 'injure', amount: 1 }])).toBe('target blue:foe');
    expect(aimOf([{ type: 'modify', stat: 'def', amount: -2, lasts: 'turn' }])).toBe('target blue:foe');
  });

  test('a gamble is taken or left by its odds', () => {
    const isTaken = (atLeast: number): boolean => {
      const success: Skill['effects'] = [{ type: 'injure', amount: 1 }];
      const failure: Skill['effects'] = [{ type: 'injure', amount: 1, on: 'self' }];
      const scene = withSkill(
        { target: { type: 'enemy', range: 3 }, effects: [{ type: 'roll', atLeast, success, failure }] },
        'blue:foe 3,1',
      );
      return playOn(scene).includes('use novelty');
    };
    expect([isTaken(2), isTaken(9)]).toEqual([true, false]);
  });

  test('a game goes the same way when every skill has another id', () => {
    const skills = new Set(WARS.skills.map(({ id }) => id));
    const renamed = {
      ...WARS,
      skills: WARS.skills.map((skill) => ({ ...skill, id: `x-${skill.id}` })),
      battlegroups: JSON.parse(JSON.stringify(WARS.battlegroups), (key, value) =>
        key === 'skills' ? value.map((id: string) => (skills.has(id) ? `x-${id}` : id)) : value,
      ),
    };
    const [before, after] = [WARS, renamed].map((episode) =>
      decisionsOf(gameOf(scenarioFor('stronghold'), episode), 1).map(({ pieces }) =>
        pieces.map(({ at, mana }) => [at, mana]),
      ),
    );
    expect(before.length).toBeGreaterThan(100);
    expect(after).toEqual(before);
  });
});
