import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { BUNDLED } from '../engine/core/testing/bundled';
import type { SchemaNode } from '../engine/editing/schema-guide';
import { expeditionAuthoring } from '../engine/expedition/editing/authoring';
import { challenge, gifted, gold, power } from '../engine/expedition/testing/episodes';
import { type ExpeditionEpisode, RULE_DEFAULTS } from '../engine/generated/expedition';
import { expect, test } from './app';
import { group, middleColour, photo, pick, previewOn } from './support/card-editor';
import { editEpisode } from './support/editor';
import { episodeOf, openScene } from './support/scenes';

test.use({ sharesApp: true });

test('powers are built from menus, and the card writes itself', async ({ launch }) => {
  const ann = gifted('draw', gold(), { conditions: [{ type: 'card', card: 'frog' }] });
  const author = await editEpisode(launch, episodeOf({ ann }));
  const { page } = author;

  await author.open('Champions', 'Ann');
  await page.getByRole('button', { name: /^Knack/ }).click();
  await expect(group(page, 'If')).toContainText('there is no card “frog”');
  await author.field('Card drawn').selectOption({ label: 'Caravan' });
  await expect(group(page, 'If')).not.toContainText('there is no card');

  await pick(page, 'Add an item', 'A blank item');
  await page.keyboard.type('Loaded dice');
  await author.field('When').selectOption({ label: 'you have hit an enemy' });
  await pick(page, 'Add a condition', 'The kind of enemy');
  await author.field('Cost in energy').fill('1');

  await author.click('Add an effect');
  await expect(page.getByRole('menuitem', { name: 'Gain or lose gold' })).toBeFocused();
  await page.keyboard.press('r');
  await expect(page.getByRole('menu')).toContainText('Not here: it works only during a test.');
  await page.keyboard.press('o');
  await page.keyboard.press('Enter');
  await pick(group(page, 'Option 1'), 'Add an effect', 'Heal');
  await pick(group(page, 'Option 2'), 'Add an effect', 'Take a further test');
  await pick(group(page, 'On a fail'), 'Add an effect', 'Gain or lose gold');
  await author.field('Up or down').selectOption('loses');
  await group(page, 'On a fail').getByLabel('Amount').fill('2');
  await pick(page, 'Add an effect', 'Stun');
  await pick(page, 'Move, duplicate or delete “Stun”', 'Move up');
  await expect(previewOn(page)).toContainText(
    'After you hit, against a minion, pay 1 energy: stun an enemy, then either restore 1 health to an ally, or take a test against 8 (fail: lose 2 gold).',
  );

  await pick(page, 'Move, duplicate or delete “Loaded dice”', 'Duplicate');
  await pick(page, 'Move, duplicate or delete “Stun”', 'Delete');
  await pick(page, 'Add an ability', 'Sprint');
  await pick(page, 'Move, duplicate or delete “Sprint”', 'Delete');
  await page.keyboard.press('Control+z');
  const [{ items, abilities }] = (await author.saved('trial')).champions;
  expect(abilities).toMatchObject([{ id: 'sprint' }]);
  expect(items).toMatchObject([
    { id: 'loaded-dice', effects: [{ type: 'stun' }, { type: 'choice' }] },
    { id: 'loaded-dice-2', effects: [{ type: 'choice' }] },
  ]);

  await author.open('Challenges');
  await author.click('Make a challenge');
  await author.field('Rating').fill('7');
  await expect(page.getByRole('row', { name: /^Ann/ }).getByRole('cell').first()).toHaveText('58%');

  await author.open('Events');
  await author.click('Make an event');
  await page.keyboard.type('Fog');
  await author.field('Dungeon event deck').fill('2');
  expect((await author.saved('trial')).rules!.decks!.dungeon).toEqual({
    ...RULE_DEFAULTS.decks.dungeon,
    fog: 2,
  });
  await author.field('Replaces a built-in event').selectOption('Caravan');
  await expect(author.field('Wilderness event deck')).toHaveValue('1');
});

test('every field that the schema gives a card or a power has a control @long', async ({ launch }) => {
  const { guide } = expeditionAuthoring;
  const fieldsOf = (node: SchemaNode, path: string): string[] =>
    node.properties
      ? Object.keys(node.properties).flatMap((key) => fieldsOf(guide.child(node, key)!, `${path}/${key}`))
      : [path];
  const bought = (id: string) => [{ ...power('hit', gold(), { id }), price: 1 }];
  const episode = episodeOf({
    ann: { ...gifted('hit', gold()), abilities: bought('trick'), items: bought('tool') },
    challenges: [challenge('dungeon', [], [])],
    events: [{ id: 'fog', effects: [] }],
  });
  const author = await editEpisode(launch, episode);
  const { page } = author;

  async function lacking(path: string): Promise<string[]> {
    const shown = await page
      .locator('[data-path]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.path));
    return fieldsOf(guide.at(episode, path)!, path).filter((field) => !shown.includes(field));
  }

  for (const section of ['Opponents', 'Challenges', 'Events', 'Champions']) {
    await author.open(section);
    expect(await lacking(`/${section.toLowerCase()}/0`)).toEqual([]);
  }
  for (const [list, name] of Object.entries({ talents: /^Knack/, abilities: /^Trick/, items: /^Tool/ })) {
    await author.click(name);
    // A power's id is automatic, and has a control only while something is wrong with it.
    expect(await lacking(`/champions/0/${list}/0`)).toEqual([`/champions/0/${list}/0/id`]);
  }
});

test('a card takes an emblem, a colour and cropped pictures @long', async ({ launch }) => {
  const author = await editEpisode(launch, episodeOf());
  const { page } = author;
  await author.open('Champions', 'Bob');

  await author.click('Emblem');
  await page.keyboard.type('head wolf');
  await page.keyboard.press('Enter');
  await expect(author.button('Emblem')).toBeFocused();
  await page.getByRole('radio', { name: 'Teal' }).check();

  const choose = (buffer: Buffer) =>
    author.field('Choose the art').setInputFiles({ name: 'Bob.png', mimeType: 'image/png', buffer });
  const buffer = await photo(page, 4000, 2000);
  const vast = Buffer.from(buffer);
  vast.writeUInt32BE(40_000, 16);
  await choose(vast);
  await page.getByText('is 40000 × 2000, more than the limit of 64 megapixels').waitFor();
  await choose(Buffer.from('words'));
  await page.getByText('“Bob.png” is not a PNG, JPEG or WebP picture').waitFor();

  await choose(buffer);
  await expect(page.getByRole('application')).toBeFocused();
  for (const key of ['+', '+', ...Array(8).fill('ArrowRight'), 'Enter']) await page.keyboard.press(key);
  const art = previewOn(page).locator('img');
  await expect.poll(() => middleColour(art)).toBe('255,0,0,255');

  await author.click('Crop the art');
  await page.getByRole('application').hover();
  await page.mouse.down();
  await page.mouse.move(100, 300);
  await page.mouse.up();
  await author.click('Use picture');
  await expect.poll(() => middleColour(art)).toBe('0,0,255,255');

  const transfer = await page.evaluateHandle(
    (bytes) => {
      const held = new DataTransfer();
      held.items.add(new File([new Uint8Array(bytes)], 'scan.png'));
      return held;
    },
    [...(await photo(page, 60, 90))],
  );
  await group(page, 'Whole face').dispatchEvent('drop', { dataTransfer: transfer });
  await expect(page.getByRole('dialog')).toContainText('blurred in print');
  await author.click('Cancel');
  await author.field('Choose the whole face').focus();
  await transfer.evaluate((clipboardData) =>
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData })),
  );
  await author.click('Use picture');
  await expect(page.getByRole('figure', { name: 'In play' })).toContainText('Health');

  const bob = (await author.saved('trial')).champions[1];
  expect(bob).toMatchObject({
    emblem: 'wolf-head',
    colour: '#16838f',
    face: expect.stringMatching(/^art\/scan-/),
  });
  expect(imageDimensionsFromData(readFileSync(join(author.app.home, 'library/trial', bob.art!)))!.width).toBe(
    900,
  );
  await author.click('Remove the whole face', 'Remove the art', 'Clear the emblem', 'Automatic');
  expect((await author.saved('trial')).champions[1]).toEqual(episodeOf().champions[1]);
});

/** One episode to open, since that is quicker than opening each. */
function withAllBundledCards(): ExpeditionEpisode {
  const bundled = BUNDLED.filter(({ ruleset }) => ruleset === 'expedition') as ExpeditionEpisode[];
  const [episode, ...others] = structuredClone(bundled);
  for (const other of others) {
    // Powers may name a card, so an id changes only if it is taken.
    const taken = [episode.champions, episode.opponents, episode.challenges!, episode.events!].flat();
    const renamed = <Card extends { id: string }>(cards: Card[] = []): Card[] =>
      cards.map((card) =>
        taken.some(({ id }) => id === card.id) ? { ...card, id: `${other.id}-${card.id}` } : card,
      );
    episode.champions.push(...renamed(other.champions));
    episode.opponents.push(...renamed(other.opponents));
    episode.challenges!.push(...renamed(other.challenges));
    episode.events!.unshift(...renamed(other.events));
  }
  // An event that no deck holds would be a warning too.
  for (const { id } of episode.events!) episode.rules!.decks!.wilderness![id] = 1;
  return { ...episode, id: 'copy' };
}

test('text that does not fit the printed card is a warning, and the bundled cards all fit @long', async ({
  launch,
}) => {
  const episode = withAllBundledCards();
  const words = (length: number) => 'The road goes on. '.repeat(length).slice(0, length);
  // The last card to be measured, so that its warning shows that all the others have been.
  Object.assign(episode.events!.at(-1)!, { name: 'Saga', text: words(2000), effects: [gold()] });
  const author = await editEpisode(launch, episode);
  const { page } = author;
  await author.problems.getByText('The text of “Saga” does not fit its card').click();
  await expect(page.getByTestId('problem-count')).toHaveText('1 warning');
  await expect(author.field('Name')).toHaveValue('Saga');

  const [status, card] = [previewOn(page).getByRole('status'), previewOn(page).getByRole('article')];
  await author.click('Actual size');
  for (const [text, verdict] of [
    [words(2000), 'Too much text'],
    [words(40), 'The text fits.'],
    [words(400), 'of its usual size'],
    ['W'.repeat(60), 'The text fits'],
    ['龍'.repeat(2000), 'Too much text'],
    ['龍'.repeat(120), 'The text fits'],
  ]) {
    await author.field('Story').fill(text);
    await expect(status).toContainText(verdict);
    const [box, story] = [(await card.boundingBox())!, (await card.getByText(text).boundingBox())!];
    expect([box.width, box.height]).toEqual([expect.closeTo(2.5 * 96, 1), expect.closeTo(3.5 * 96, 1)]);
    expect(story.y + story.height < box.y + box.height).toBe(verdict !== 'Too much text');
  }
  await expect(author.problems).toContainText('No problems');

  await author.open('Champions');
  await author.field('Description').fill(words(2000));
  await expect(author.problems).toContainText('does not fit the front of its card');
});

test('a picture as the whole face still shows results and lets the champion buy @long', async ({
  launch,
}) => {
  const face = 'art/face.png';
  const scene = {
    ann: { face, items: [{ ...power('always', { type: 'test-bonus', amount: 1 }), price: 1 }] },
    rules: { decks: { tile: { wilderness: 1 }, wilderness: { challenge: 1 } } },
    challenges: [{ ...challenge('wilderness', [gold(), { type: 'shop' }], []), face }],
  };
  const dot =
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const files = {
    'library/trial/episode.json': episodeOf(scene),
    [`library/trial/${face}`]: Buffer.from(dot, 'base64'),
  };
  const played = '1, champion ann, move 1 b1, card wilderness, card challenge, card riddle, 6';
  const table = await openScene(launch, { ...scene, placing: 'move ann a1', played }, { files });
  const { stage } = table;
  await stage.getByRole('img', { name: 'Riddle' }).waitFor();
  await stage.getByRole('img', { name: 'Rating 8' }).waitFor();
  await table.enterDice(6);
  await expect(stage.getByRole('article')).toHaveText(/Success.*You know it.*Gain 1 gold/s);
  await table.click('Continue');
  await stage.getByRole('img', { name: 'Ann', exact: true }).waitFor();
  await expect(stage.getByRole('definition').first()).toHaveText('5');
  await table.click(/^Buy Knack/);
  expect(table.saved().state.champions[0].powers).toEqual([0]);
});
