import { describe, expect, it } from 'vitest';
import { power, SETUP, sketchEpisode } from '../../expedition/testing/episodes';
import { Crew } from '../crew';
import { doJob } from '../jobs';
import { contrastOf, jointWinsOf } from '../joint-wins';
import { playForWins, trialOf } from '../playing';
import { studyWorth } from './worth';
import { standingsOf } from './line-up';
import { appraise } from './purchases';

const BOTS = { champions: 'random' };
const ALONE = { ...SETUP, choices: { party: ['ann'] } };

const crewOf = (size) => new Crew(size, () => ({ work: async (job) => doJob(job), dismiss: () => {} }));
const priced = (id, price, trigger, effect) => ({ ...power(trigger, effect, { id }), price });
const skill = (id, price, amount) => priced(id, price, 'always', { type: 'stat', stat: 'skill', amount });
const whistle = priced('whistle', 1, 'defeating', { type: 'gold', amount: 1 });

/** Every stop is a test of skill for Ann's life, and she never earns anything. */
const gorgeWith = (cards, rating = 7) =>
  sketchEpisode({
    rows: ['S...TTTTTT'],
    rules: { decks: { tile: { rockfall: 1 } } },
    events: [
      { id: 'rockfall', effects: [{ type: 'test', rating, failure: [{ type: 'health', amount: -5 }] }] },
    ],
    ...cards,
  });
const gorge = (ann, rating = 7) => {
  const episode = gorgeWith({ ann }, rating);
  return { ...episode, champions: episode.champions.slice(0, 1) };
};

const studyOf = (episode, games, shift = { crew: crewOf(1) }, onProgress = undefined) =>
  studyWorth([episode], ALONE, BOTS, games, shift, onProgress);
const valuesOf = ({ breakdowns }) =>
  Object.fromEntries(breakdowns[0].rows.map(({ name, values }) => [name, values]));
const codesOf = ({ findings }) => findings.map(({ code }) => code);

describe('the worth study', () => {
  it('names what is always right, what does no good and what harms, each with its link', async () => {
    const episode = gorge({ abilities: [skill('grip', 2, 12), whistle], items: [skill('anvil', 1, -4)] });
    const study = await studyOf(episode, 400);

    expect(study.findings.map(({ code, link }) => [code, link.path])).toEqual([
      ['always-right-purchase', '/champions/0/abilities/0'],
      ['useless-purchase', '/champions/0/abilities/1'],
      ['harmful-purchase', '/champions/0/items/0'],
    ]);
    // With the grip every game is won, so its gain is the plain game's losses.
    const plain = playForWins({ trial: trialOf(ALONE, () => episode, BOTS), first: 0, end: 400 });
    const lost = plain.filter((won) => !won).length / 4;
    const { Grip, Whistle } = valuesOf(study);
    expect(Grip.price).toBe('2 experience');
    expect(Grip.gain.value).toBeCloseTo(lost);
    expect(Grip.gainForPrice.value).toBeCloseTo(lost / 2);
    expect(Whistle.gain.value).toBe(0);
  });

  it('names a champion who is always right and one who is no good, at home or in the party', async () => {
    const study = await studyOf(
      gorgeWith({ ann: { skill: 0 }, bob: { skill: 12 }, cat: { skill: 2 } }, 8),
      400,
    );
    expect(study.findings.map(({ code, link }) => [code, link.path])).toEqual([
      ['useless-choice', '/champions/0'],
      ['always-right-choice', '/champions/1'],
    ]);
    expect(valuesOf(study).Cat.verdict).toBe('fair');
  });

  it('finds no gain among equal champions, and names those that are too many to try', async () => {
    const episode = gorge({});
    for (const id of 'bcdefgh') episode.champions.push({ ...episode.champions[0], id, name: id });
    const study = await studyOf(episode, 100);
    expect(codesOf(study)).toEqual(['all-worthwhile', 'untried']);
    expect(study.findings[1].text).toContain('no verdict on h.');
    expect(study.breakdowns[0].rows).toHaveLength(7);
    for (const { gain } of Object.values(valuesOf(study))) expect(gain.value).toBeCloseTo(0);
  });

  it('approves of rivals whose prices match their gains', async () => {
    const study = await studyOf(gorge({ items: [skill('rope', 3, 12), skill('chalk', 1, 1)] }), 300);
    expect(codesOf(study)).toEqual(['all-worthwhile']);
  });

  it('claims nothing from a few games', async () => {
    expect(codesOf(await studyOf(gorge({ abilities: [whistle] }), 20))).toEqual(['unclear-worth']);
  });

  it('does not call a thing useless because the game is won anyway', async () => {
    expect(codesOf(await studyOf(gorge({ items: [skill('rope', 1, 2)] }, 2), 400))).toEqual(['foregone']);
  });

  it('gives no verdict on the author’s own rules, and no gain for a price of nothing', async () => {
    const charm = priced('charm', 0, 'explore', { type: 'manual', text: 'Make a wish.' });
    const study = await studyOf(gorge({ items: [charm] }), 20);
    expect(valuesOf(study).Charm).toMatchObject({ verdict: 'not modelled', gainForPrice: null });
    expect(codesOf(study)).toEqual(['worth-not-modelled']);
  });

  it('says so when there is nothing to buy', async () => {
    expect(codesOf(await studyOf(gorge({}), 20))).toEqual(['nothing-to-weigh']);
  });

  it('is the same with any number of workers, and gives what it has when stopped', async () => {
    const episode = gorge({ items: [skill('rope', 1, 2)] });
    expect(await studyOf(episode, 60, { crew: crewOf(3) })).toEqual(await studyOf(episode, 60));

    const signal = { aborted: false };
    const stopped = await studyOf(episode, 1000, { crew: crewOf(1), signal }, () => (signal.aborted = true));
    expect(stopped.games).toBeLessThan(1000);
    expect(stopped).toEqual(await studyOf(episode, stopped.games));
  });
});

describe('variants of the same games', () => {
  const winning = (games, count) => Uint8Array.from({ length: games }, (_, index) => Number(index < count));

  it('cancels the luck that they share', () => {
    const twins = jointWinsOf([winning(100, 50), winning(100, 50), winning(100, 50).reverse()]);
    const against = (variant) =>
      contrastOf(twins, [
        [0, 1],
        [variant, -1],
      ]);
    expect(against(1)).toEqual({ value: 0, low: 0, high: 0 });
    expect(against(2).high).toBeCloseTo(0.1994, 3);
  });

  it('recovers what each adds to a line-up from the swaps of one place', () => {
    const adds = { a: 10, b: 20, c: 30, d: 0 };
    const [a, b, c, d] = Object.keys(adds).map((id) => ({ id }));
    const wins = ['ab', 'cb', 'db', 'ac', 'ad'].map(([one, other]) => winning(100, adds[one] + adds[other]));
    const standings = standingsOf({ chosen: [a, b], reserves: [c, d] }, jointWinsOf(wins), 1);
    // Each less the mean of the other three, in thirds of a point.
    expect(standings.map(({ gain }) => Math.round(300 * gain.value))).toEqual([-20, 20, 60, -60]);
  });

  it('calls a purchase always right only once its lead is beyond doubt', () => {
    const purchases = ['sword', 'stick'].map((id) => ({
      id,
      owner: { id: 'ann' },
      price: 1,
      currency: 'gold',
      modelled: true,
    }));
    const verdictAfter = (games) => {
      const wins = [0.3, 0.55, 0.4].map((rate) => winning(games, rate * games));
      return appraise(purchases, jointWinsOf(wins))[0].verdict;
    };
    expect([200, 2000].map(verdictAfter)).toEqual(['helps', 'always right']);
  });
});
