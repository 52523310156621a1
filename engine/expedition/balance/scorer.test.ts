// The report's figures, against a slow count of the same games as a table records them.
import { describe, expect, it } from 'vitest';
import { gameFor } from '../../balance/playing';
import { recordOfGame } from '../../balance/replaying';
import { reportOn, trialOn } from '../../balance/testing/reports';
import { BUNDLED } from '../../core/testing/bundled';
import { gifted, power, sketchEpisode } from '../testing/episodes';

const GAMES = 20;
const episode = BUNDLED.find(({ id }) => id === 'borrowed-summer');

const rowsOf = (report, table) => report.breakdowns.find(({ id }) => id === table).rows;
const valuesOf = (report, table) =>
  Object.fromEntries(rowsOf(report, table).map(({ id, values }) => [id, values]));

describe.each(['solo', 'versus'])('in %s games', (mode) => {
  const trial = trialOn(episode, { mode, scenario: 'time-and-tide' });
  const game = gameFor(trial);
  const report = reportOn(trial, GAMES);
  const records = Array.from({ length: GAMES }, (_, number) => recordOfGame(trial, number));
  const stories = records.map(({ history }) =>
    history
      .flatMap(({ events }) => events)
      .map((event) => JSON.parse(JSON.stringify(event).replace(/minion-\d+/g, 'minion'))),
  );
  const party = rowsOf(report, 'champions').map(({ id }) => id);

  const fits = (pattern) => {
    const fields = Object.entries(pattern);
    return (event) => fields.every(([key, value]) => event[key] === value);
  };
  const everything = stories.flat();
  const all = (pattern) => everything.filter(fits(pattern));
  const shareWith = (pattern) => stories.filter((events) => events.some(fits(pattern))).length / GAMES;
  const each = (events, amountOf = () => 1) =>
    events.reduce((sum, event) => sum + amountOf(event), 0) / GAMES;
  const figuresOf = (values) =>
    Object.fromEntries(Object.entries(values).map(([id, figure]) => [id, figure?.value ?? figure]));
  const ofParty = (events) => events.filter(({ unit }) => party.includes(unit));
  const wounds = ofParty(all({ type: 'change', resource: 'health' })).filter(({ amount }) => amount < 0);

  it('counts outcomes, wins, actions and lengths', () => {
    for (const outcome of game.outcomes)
      expect(report.outcomes[outcome]).toBe(all({ type: 'ended', outcome }).length);
    for (const seat of game.seats)
      expect(report.wins[seat].value).toBe(
        each(records, ({ state }) => Number(game.winners(state).includes(seat))),
      );
    expect(report.actions / GAMES).toBe(each(records, ({ history }) => history.length - 1));
    const rounds = records.map(({ state }) => state.round).sort((a, b) => a - b);
    expect(report.length).toMatchObject({
      ...{
        shortest: rounds[0],
        tenth: rounds[1],
        median: rounds[9],
        ninetieth: rounds[17],
        longest: rounds[19],
      },
      mean: { value: each(rounds, (length) => length) },
    });
  });

  it('counts what became of each champion', () => {
    for (const { id: unit, values } of rowsOf(report, 'champions')) {
      const earned = (resource) =>
        each(all({ type: 'change', unit, resource }), ({ amount }) => Math.max(0, amount));
      const [safe, out] = [shareWith({ type: 'safe', unit }), shareWith({ type: 'defeated', unit })];
      expect(figuresOf(values)).toMatchObject({
        ...{ safe, out, onRoad: expect.closeTo(1 - safe - out) },
        ...{ gold: earned('gold'), experience: earned('experience') },
      });
      const causes = rowsOf(report, 'deaths').map((row) => row.values[`champion:${unit}`].value);
      expect(causes.reduce((a, b) => a + b, 0)).toBeCloseTo(out);
    }
  });

  it('counts what each opponent did', () => {
    const falls = ofParty(all({ type: 'defeated' }));
    expect(falls.length).toBeGreaterThan(0);
    for (const { id, values } of rowsOf(report, 'opponents')) {
      expect(figuresOf(values)).toEqual({
        appears: shareWith({ type: 'spawn', unit: id }),
        appearances: each(all({ type: 'spawn', unit: id })),
        damage: each(wounds.filter(fits({ by: id })), ({ amount }) => -amount),
        kills: each(falls.filter(fits({ by: id }))),
        defeated: each(all({ type: 'defeated', unit: id })),
      });
    }
  });

  it('counts purchases and uses, and lists what was never used', () => {
    for (const { id, name, group, values } of rowsOf(report, 'powers')) {
      const [unit, power] = id.split('/');
      const { kind, offered, bought, used, uses } = figuresOf(values);
      expect(bought).toBe(kind === 'talent' ? null : shareWith({ type: 'acquire', unit, power }));
      expect(offered ?? 0).toBeGreaterThanOrEqual(bought ?? 0);
      expect(report.neverUsed.includes(`${name} (${group})`)).toBe(used === 0);
      if (uses === null)
        expect(used).toBe(bought ?? (party.includes(unit) ? 1 : shareWith({ type: 'spawn', unit })));
      else
        expect([used, uses]).toEqual([
          shareWith({ type: 'used', unit, power }),
          each(all({ type: 'used', unit, power })),
        ]);
    }
  });

  it('counts draws and tests', () => {
    for (const { id, values } of rowsOf(report, 'cards')) {
      const [deck, card] = id.split('/');
      const tests = deck.endsWith('challenge')
        ? all({ type: 'test-result', kind: 'challenge', subject: card })
        : [];
      expect(figuresOf(values)).toEqual({
        seen: shareWith({ type: 'draw', deck, card }),
        draws: each(all({ type: 'draw', deck, card })),
        passed: tests.length === 0 ? null : tests.filter(({ passed }) => passed).length / tests.length,
      });
    }
  });

  it('maps where champions walk, are struck and fall', () => {
    const struck = records.flatMap(({ history }) => {
      // Where the state has each champion before a decision, and where it has moved since.
      const state = game.start();
      return history.slice(1).flatMap(({ action, events }) => {
        const places = Object.fromEntries(game.view(state, null).champions.map(({ id, at }) => [id, at]));
        game.apply(
          state,
          game.options(state).find((option) => game.write(option) === action),
        );
        return ofParty(events).flatMap(({ type, unit, to, resource, amount, by }) => {
          if (type === 'moved') places[unit] = to;
          return resource === 'health' && amount < 0 && by && !party.includes(by) ? places[unit] : [];
        });
      });
    });
    const heatOf = (places) =>
      Object.fromEntries(
        report.board.tiles
          .filter((tile) => places.includes(tile))
          .map((tile) => [tile, each(places.filter((place) => place === tile))]),
      );
    expect(Object.fromEntries(report.heatMaps.map(({ id, cells }) => [id, cells]))).toEqual({
      walked: heatOf(ofParty(all({ type: 'moved' })).flatMap(({ route }) => route)),
      struck: heatOf(struck),
      fell: heatOf(ofParty(all({ type: 'defeated' })).map(({ at }) => at)),
    });
  });

  it('names games that replay as it describes them', () => {
    expect(report.specimens.map(({ id }) => id)).toEqual(['typical', 'extreme']);
    for (const { gameNumber, text } of report.specimens) {
      const { outcome, round } = records[gameNumber].state;
      expect(text).toContain(`${outcome} after ${round} round`);
    }
  });

  it('links each row to the thing that it names', () => {
    const rows = report.breakdowns
      .flatMap(({ rows }) => rows)
      .filter(({ link }) => !link.path.includes('/rules/'));
    const targets = rows.map(({ link }) =>
      link.path
        .split('/')
        .slice(1)
        .reduce((part, key) => part[key], episode),
    );
    expect(targets.map(({ name }) => name)).toEqual(rows.map(({ name }) => name));
  });
});

describe('the scorer', () => {
  const alone = { choices: { party: ['ann'] } };
  const deadlyTest = { type: 'test', rating: 20, failure: [{ type: 'health', amount: -5 }] };
  const causesIn = (report) => rowsOf(report, 'deaths').map(({ name }) => name);

  it('blames an opponent for a test that its talent sets', () => {
    const sketch = { rows: ['S..E.........T'], wolf: { ...gifted('hit', deadlyTest), health: 99, dice: 3 } };
    const report = reportOn(trialOn(sketchEpisode(sketch), alone), 10);
    expect(causesIn(report)).toEqual(['Wolf']);
    expect(valuesOf(report, 'opponents').wolf.kills.value).toBe(valuesOf(report, 'champions').ann.out.value);
  });

  it('blames a card, or the party’s own powers', () => {
    const card = { rules: { decks: { tile: { pit: 1 } } }, events: [{ id: 'pit', effects: [deadlyTest] }] };
    expect(causesIn(reportOn(trialOn(sketchEpisode(card), alone), 3))).toEqual(['Pit']);
    const curse = { ann: gifted('explore', deadlyTest) };
    expect(causesIn(reportOn(trialOn(sketchEpisode(curse), alone), 3))).toEqual(['The party’s own powers']);
  });

  it('counts a thing as affordable only where it could be bought', () => {
    const ware = (id, price) => ({ ...power('defeating', { type: 'gold', amount: 1 }, { id }), price });
    const sketch = {
      rules: { decks: { tile: { wage: 1 } } },
      events: [
        {
          id: 'wage',
          effects: [
            { type: 'gold', amount: 5 },
            { type: 'experience', amount: 1 },
          ],
        },
      ],
      ann: { abilities: [ware('cheap', 1), ware('dear', 99)], items: [ware('unsold', 1)] },
    };
    const rows = rowsOf(reportOn(trialOn(sketchEpisode(sketch), alone), 5), 'powers');
    expect(rows.map(({ values }) => values.offered.value)).toEqual([1, 0, 0]);
  });
});

it('counts a blow that does no damage, by the retreat that follows', () => {
  const trial = trialOn(
    BUNDLED.find(({ id }) => id === 'forty-winks'),
    { scenario: 'lights-out' },
  );
  const report = reportOn(trial, GAMES);
  const retreats = Array.from({ length: GAMES }, (_, number) => recordOfGame(trial, number).history)
    .flat()
    .flatMap(({ events }) => events)
    .filter(({ type, by }) => type === 'moved' && by === 'retreat');
  const total = (figures) => Math.round(GAMES * figures.reduce((sum, figure) => sum + figure, 0));
  expect(retreats.length).toBeGreaterThan(0);
  expect(total(rowsOf(report, 'champions').map(({ values }) => values.blows.value))).toBe(retreats.length);
  expect(total(Object.values(report.heatMaps.find(({ id }) => id === 'struck').cells))).toBe(retreats.length);
});
