import { describe, expect, it } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import { expeditionCampaigning } from '../../expedition/balance/campaigning';
import { sequelOf } from '../../expedition/series';
import { gameOf, power, SETUP, sketchEpisode } from '../../expedition/testing/episodes';
import { playerOf, trialOf } from '../playing';
import { study } from '../study';
import { ownCrew } from '../testing/own-crew';
import { studyCampaign } from './study';

const BOTS = { champions: 'quick' };
const fall = (rating) => [{ type: 'test', rating, failure: [{ type: 'health', amount: -5 }] }];
const grip = { ...power('always', { type: 'stat', stat: 'skill', amount: 20 }, { id: 'grip' }), price: 1 };

/** Each scenario has one tile card. The road is too long for Ann to get by without drawing it. */
function sagaOf(...cards) {
  const episode = sketchEpisode({
    rows: ['S.......TTTTTT'],
    events: [
      { id: 'school', effects: [{ type: 'experience', amount: 1 }] },
      { id: 'ledge', effects: fall(6) },
      { id: 'cliff', effects: fall(18) },
    ],
    ann: { abilities: [grip] },
  });
  episode.scenarios = cards.map((card, index) => ({
    ...{ id: `part-${index}`, name: `Part ${index}`, map: 'road', party: [index === 0 ? 'ann' : 'bob'] },
    rules: { decks: { tile: { [card]: 1 } } },
  }));
  return episode;
}

const trialIn = (episode, setup = {}, library = []) =>
  trialOf({ ...SETUP, scenario: 'part-0', ...setup }, lookUpIn([episode, ...library]), BOTS);
const studyOf = (episode, games, hands = 1) =>
  studyCampaign(trialIn(episode), games, { crew: ownCrew(hands) });
const valuesOf = ({ rows }) => rows.map(({ values }) => values);
const linksOf = ({ findings }) => Object.fromEntries(findings.map(({ code, link }) => [code, link.path]));

describe('the campaign study', () => {
  it('carries what was learnt into the next scenario, and shows what that is worth', async () => {
    const found = await studyOf(sagaOf('school', 'cliff'), 40);
    const [scenarios, carried] = found.breakdowns.map(valuesOf);
    expect(scenarios[1]).toMatchObject({ won: { value: 1 }, wonFresh: { value: 0 }, tries: { value: 1 } });
    expect(carried).toMatchObject([{ abilities: { value: 1 }, items: { value: 0 }, gold: { value: 0 } }]);
    expect(linksOf(found)).toMatchObject({ outgrown: '/scenarios/1' });
  });

  it('gives up at a wall, and reaches nothing behind it', async () => {
    const found = await studyOf(sagaOf('ledge', 'cliff', 'school'), 40);
    const [, wall, behind] = valuesOf(found.breakdowns[0]);
    expect(wall).toMatchObject({ won: { value: 0 }, tries: { value: 5 } });
    expect(behind).toEqual({ reached: 0, won: null, wonFresh: null, tries: null, length: null });
    expect(found.findings[0].text).toContain('finishes none of the campaigns');
    expect(linksOf(found)).toMatchObject({ 'campaign-wall': '/scenarios/1' });
    expect(linksOf(found)).not.toHaveProperty('rising-curve');
  });

  it('opens with the plain trial’s games, and tries a lost one again with other luck', async () => {
    const episode = sagaOf('ledge', 'school');
    const found = await studyOf(episode, 100);
    const plain = await study(trialIn(episode), 100, { crew: ownCrew() });
    const [first, second] = valuesOf(found.breakdowns[0]);
    expect(first.won).toEqual(plain.wins.champions);
    expect(second.reached.low).toBeGreaterThan(first.won.high);
    expect(linksOf(found)).toMatchObject({ 'falling-curve': '/scenarios/1' });
    expect(await studyOf(episode, 100, 3)).toEqual(found);
  });

  it('starts a chapter exactly as the table does', () => {
    const episode = sagaOf('school', 'cliff');
    const first = gameOf(episode, {
      scenario: 'part-0',
      choices: { series: { kind: 'campaign', earlier: [] } },
    });
    const { state } = playerOf(first, trialIn(episode))(0);
    const second = gameOf(episode, expeditionCampaigning.chaptersOf(first)[1]);
    const atTheTable = gameOf(episode, sequelOf(first.table, state)).start();
    expect(expeditionCampaigning.following(second, first, state).start()).toEqual(atTheTable);
    expect(second.start()).not.toEqual(atTheTable);
  });

  it('has the guests of later scenarios', async () => {
    const episode = sagaOf('school', 'school');
    episode.scenarios[1].opponents = ['abroad/lich'];
    const trial = trialIn(episode, {}, [{ ...sketchEpisode(), id: 'abroad' }]);
    expect(await studyCampaign(trial, 2, { crew: ownCrew() })).toMatchObject({ games: 2 });
  });

  it('tells of its progress, and gives what it has when stopped', async () => {
    const signal = { aborted: false };
    const stop = () => (signal.aborted = true);
    const found = await studyCampaign(
      trialIn(sagaOf('school', 'cliff')),
      1000,
      { crew: ownCrew(), signal },
      stop,
    );
    expect(found.games).toBe(1);
  });

  it.each([
    [sagaOf('school'), 'solo', 'needs two scenarios'],
    [sagaOf('school', 'cliff'), 'versus', 'Versus has no campaign'],
  ])('says why there is none', async (episode, mode, reason) => {
    expect(await studyCampaign(trialIn(episode, { mode }), 10, { crew: ownCrew() })).toMatchObject({
      games: 0,
      findings: [{ code: 'no-campaign', text: expect.stringContaining(reason) }],
    });
  });
});
