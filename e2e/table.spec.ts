// What the table tells a player, and what it offers.
import { challenge, gifted, gold, power } from '../engine/expedition/testing/episodes';
import { expect, test } from './app';
import { openScene } from './support/scenes';

test.use({ sharesApp: true });

const ROW = [...'abcdefghijkl'].map((column) => `${column}1`);
const TWO_DICE = { rules: { movementDice: 2 }, placing: 'move ann e1', played: '2, 4' };

test.describe('moving', () => {
  test('choosing a die lights its destinations', async ({ launch }) => {
    const table = await openScene(launch, TWO_DICE);
    await table.click('Die 4');
    await expect.poll(() => table.chart.litAmong(ROW)).toEqual(['a1', 'i1']);
    await table.press('2');
    await expect.poll(() => table.chart.litAmong(ROW)).toEqual(['c1', 'g1']);
    await table.clickTile('g1');
    await expect.poll(() => table.chart.litAmong(ROW)).toEqual(['c1', 'k1']);
  });

  test('pointing shows the route, hazards and odds, or why a tile is not allowed', async ({ launch }) => {
    const table = await openScene(launch, { ...TWO_DICE, tokens: { g1: 'hazard' } });
    await table.click('Die 4');
    await table.chart.pointAt('i1');
    await expect(table.tileNote).toContainText('Walk 4 tiles to i1');
    // 10 of the 36 rolls reach 9.
    await expect(table.tileNote).toContainText('Hazard on g1, rating 9: 28%.');
    await expect.poll(() => table.chart.routeAmong(['b1', 'd1', 'f1', 'h1', 'j1'])).toEqual(['f1', 'h1']);

    const refusals = {
      k1: 'Too far for a 4: it is 6 tiles away',
      f1: 'A die is spent in full',
      f2: 'no road here',
    };
    for (const [tile, reason] of Object.entries(refusals)) {
      await table.clickTile(tile);
      await expect(table.tileNote).toContainText(reason);
    }
    await expect(table.placeOf('Ann')).toHaveText('On e1');
    await expect.poll(() => table.chart.routeAmong(['f1', 'h1'])).toEqual([]);
  });

  test('a decision with one option plays itself', async ({ launch }) => {
    const table = await openScene(launch, { placing: 'move ann a1' });
    await table.enterDice(3);
    await expect(table.placeOf('Ann')).toHaveText('On d1');
    await expect(table.progress).toContainText('Round 2');
  });
});

test('a test shows its odds before energy is spent', async ({ launch }) => {
  const table = await openScene(launch, {
    wolf: { rating: 9 },
    placing: 'move ann d1, move wolf f1, set ann energy 1',
    played: '2',
  });
  await table.chart.pointAt('f1');
  await expect(table.tileNote).toContainText(/Attack Wolf, rating 9: 28%, or \d\d% with energy/);
  await table.clickTile('f1');
  await expect(table.page.getByTestId('test-odds')).toContainText('28% to pass');
  await table.enterDice(6, 2);
  // Beside the 6, a new die needs 3 or more. Beside the 2, nothing will do.
  await expect(table.button(/^Reroll the 2/)).toContainText('67% to pass');
  await expect(table.button(/^Reroll the 6/)).toContainText('not enough');
  await expect(table.button(/^Boost by 1/)).toContainText('passes the test');
  await expect(table.figure('Ann', 'energy 1 of 3')).toBeVisible();
  await table.click(/^Boost by 1/);
  await expect(table.log).toContainText('Ann passes, with 9 against 9.');
  await expect(table.figure('Wolf', 'health 1 of 2')).toBeVisible();
});

test('a double click on a reroll spends one energy', async ({ launch }) => {
  const table = await openScene(launch, {
    // No two dice reach this rating, so a reroll is offered again in the same place.
    wolf: { rating: 13 },
    placing: 'move ann d1, move wolf f1, set ann energy 3',
    played: '2, champion ann, move 2 f1, 1, 2',
    ownDice: false,
  });
  await table.button(/^Reroll the 1/).dblclick({ delay: 150 });
  await table.settled();
  await expect(table.figure('Ann', 'energy 2 of 3')).toBeVisible();
});

test('the map key explains the symbols that the map has', async ({ launch }) => {
  const table = await openScene(launch, { ...TWO_DICE, rows: ['S......3...T'] });
  await table.press('k');
  const key = table.page.getByRole('dialog', { name: 'Map key' });
  for (const name of ['Entry', 'Target', 'Perilous terrain', 'Hazard']) await expect(key).toContainText(name);
  await expect(key).not.toContainText('Wall');
});

test('one’s own cards are entered, and the decks show what is left', async ({ launch }) => {
  const table = await openScene(launch, {
    rules: { decks: { tile: { wilderness: 3, settlement: 1 }, wilderness: { challenge: 1, hazard: 1 } } },
    challenges: [challenge('wilderness', [gold(2)], [])],
    placing: 'move ann a1',
  });
  await table.button('Tile deck: 4 cards left').hover();
  await expect(table.page.getByRole('tooltip')).toContainText('3 × Wilderness (75%)');
  await table.enterDice(2);
  await expect(table.prompt).toHaveText('Draw from the tile deck for Ann.');
  await table.click('Wilderness', 'Challenge');
  await expect(table.stage).toContainText('A stranger asks.');
  await table.enterDice(4, 4);
  await expect(table.stage).toContainText('You know it.');
  await table.click('Continue');
  await expect(table.figure('Ann', 'gold 2')).toBeVisible();

  await table.click('Tile deck: 3 cards left');
  const cards = table.page.getByRole('dialog', { name: 'Tile deck' }).getByRole('listitem');
  await expect(cards.filter({ hasText: 'Wilderness' })).toContainText('2 of 3 left');
  await expect(cards.filter({ hasText: 'Settlement' })).toContainText('1 of 1 left');
});

test('an open tip follows its figures @long', async ({ launch }) => {
  const table = await openScene(launch, {
    rules: { decks: { tile: { wilderness: 3, settlement: 1 }, wilderness: { challenge: 1, hazard: 1 } } },
    challenges: [challenge('wilderness', [gold(2)], [])],
    placing: 'move ann a1',
  });
  await table.enterDice(2);
  await table.button('Tile deck: 4 cards left').hover();
  const tip = table.page.getByRole('tooltip');
  await expect(tip).toContainText('3 × Wilderness (75%)');
  await table.press((await table.button('Wilderness').getAttribute('aria-keyshortcuts'))!);
  await expect(tip).toContainText('2 × Wilderness (67%)');
});

test('own dice can be put down and taken up in the middle of a game', async ({ launch }) => {
  const table = await openScene(launch, { rows: ['S..............T'], placing: 'move ann h1' });
  await table.app.chooseMenuItem('own-dice');
  await expect(table.prompt).toContainText('Move Ann');
  await table.click('Use my own dice and cards');
  await table.press('ArrowRight', 'Enter');
  await expect(table.prompt).toHaveText('Roll a movement die for the champions.');
  await table.press('1');
  await expect(table.dice).toHaveAccessibleName('1');
});

test.describe('powers', () => {
  const priced = (id: string, price: number) => ({
    ...power('always', { type: 'stat', stat: 'skill', amount: 1 }, { id }),
    price,
  });

  test('abilities are learnt and items bought on the champion’s card', async ({ launch }) => {
    const table = await openScene(launch, {
      ann: {
        abilities: [priced('lore', 2), priced('magic', 3)],
        items: [priced('rope', 1), priced('boots', 2), priced('crown', 9)],
      },
      tokens: { c1: 'settlement' },
      placing: 'move ann a1, set ann gold 3, set ann experience 2',
      played: '2, champion ann, move 2 c1',
    });
    await expect(table.stage).toContainText('Crown');
    await expect(table.button(/^Buy /)).toHaveCount(2);
    await table.click('Buy Boots');
    await expect(table.button(/^Buy /)).toHaveCount(1);
    await table.click('Leave the shop');
    await expect(table.figure('Ann', 'gold 1')).toBeVisible();

    await expect(table.prompt).toContainText('Spend experience');
    await table.click('Read Ann’s card');
    await expect(table.button(/^Learn /)).toHaveCount(1);
    await table.click('Learn Lore');
    await expect(table.figure('Ann', 'experience 0')).toBeVisible();
    await expect(table.figure('Ann', 'skill 2')).toBeVisible();
  });

  test('an optional power is declined, and then used', async ({ launch }) => {
    const table = await openScene(launch, {
      ann: gifted('explore', gold(2), { optional: true }),
      placing: 'move ann a1',
      played: '1',
    });
    await expect(table.prompt).toContainText('Use a power?');
    await table.click('Not now');
    await expect(table.progress).toContainText('Round 2');
    await expect(table.figure('Ann', 'gold 0')).toBeVisible();
    await table.enterDice(3);
    await table.click(/^Knack/);
    await expect(table.figure('Ann', 'gold 2')).toBeVisible();
  });

  test('a manual effect waits while the referee applies it', async ({ launch }) => {
    const table = await openScene(launch, {
      ann: gifted('movement-roll', { type: 'manual', text: 'Sing for a coin.' }),
      placing: 'move ann d1',
    });
    await table.enterDice(2);
    await expect(table.stage).toContainText('Knack: Sing for a coin.');
    await table.click('Apply it as referee', 'Raise Gold', 'Back to the game', 'Done');
    await expect(table.figure('Ann', 'gold 1')).toBeVisible();
    await expect(table.prompt).toContainText('Move Ann');
  });
});

test('the rules open over the game, with our rulings marked', async ({ launch }) => {
  const table = await openScene(launch, TWO_DICE);
  await table.press('F1');
  const rules = table.page.getByRole('dialog');
  const chapters = await rules.getByRole('navigation', { name: 'Chapters' }).getByRole('button').all();
  let rulings = 0;
  for (const chapter of chapters) {
    await chapter.click();
    const text = rules.getByRole('article', { name: await chapter.innerText() });
    await expect(text).not.toBeEmpty();
    rulings += await text.getByLabel('(our ruling)').count();
  }
  expect(rulings).toBeGreaterThan(0);
  await expect(rules).toContainText('is our own ruling');

  await table.press('4', 'Escape');
  await expect(rules).toBeHidden();
  await expect(table.button('Die 2')).toHaveAttribute('aria-pressed', 'true');
});
