import { describe, expect, test } from 'vitest';
import { numbered, paragraph } from '../../core/rulebook';
import type { Cutout, Inventory } from '../components';
import { BLEED, INCH, POKER, TAROT, TOKEN } from '../sizes';
import { fileNamer, type SizedBoard, stampsIn } from './picture';
import { printShopSet } from './print-shop';
import { tabletopSet } from './tabletop';
import type { TableObject } from './tabletop-objects';

const face = (content: string, size = POKER) => ({ design: 'any', content, ...size });
const card = (name: string, changes: Partial<Cutout> = {}): Cutout => ({
  id: `cards/${name}`,
  name,
  part: 'cards',
  shape: 'card',
  group: 'Events',
  count: 1,
  front: face(name),
  back: face('plain'),
  hasPlainBack: true,
  ...changes,
});
const hero = (name: string) =>
  card(name, {
    group: 'Heroes',
    front: face(name, TAROT),
    back: face(`${name}’s back`, TAROT),
    hasPlainBack: false,
  });
const coin = card('coin', {
  shape: 'disc',
  group: 'Gold',
  count: 3,
  front: face('coin', TOKEN),
  back: undefined,
});
const board = (width: number, height: number): SizedBoard => ({
  design: 'board-cut',
  content: { board: { id: 'maps/moor', name: 'Moor', part: 'maps', content: null }, x: 0, y: 0 },
  width: width * INCH,
  height: height * INCH,
});

test('file names are safe everywhere, and distinct', () => {
  const ids = ['a/b-c', 'a-b/c', 'A/B-C', '../../x', 'con', 'Дракон', 'x'.repeat(300), 'x'.repeat(301)];
  const names = ids.map(fileNamer());
  expect(names.slice(0, 3)).toEqual(['a_b-c.png', 'a-b_c.png', 'a_b-c-2.png']);
  expect(new Set(names).size).toBe(ids.length);
  expect(names).not.toContain('con.png');
  for (const name of names) expect(name).toMatch(/^[a-z0-9][\w-]{0,130}\.png$/);
});

describe('for a print shop', () => {
  const sizesOf = (bleed: number) =>
    printShopSet([card('a'), card('b'), hero('ann'), coin], [board(10, 5)], bleed).pictures.map(
      ({ file, width, height }) => `${file} ${width}×${height}`,
    );

  test('each front and each distinct back is a picture at 300 dpi', () => {
    expect(sizesOf(0)).toEqual([
      'cards_a.png 750×1050',
      'backs_events.png 750×1050',
      'cards_b.png 750×1050',
      'cards_ann.png 825×1425',
      'cards_ann_back.png 825×1425',
      'cards_coin.png 300×300',
      'maps_moor.png 3000×1500',
    ]);
    expect(sizesOf(BLEED)).toEqual(
      expect.arrayContaining(['cards_a.png 825×1125', 'maps_moor.png 3075×1575']),
    );
  });

  test('the list gives counts and backs, and no name runs as a formula', () => {
    const [{ text }] = printShopSet([card('a', { name: '=1+1', count: 4 }), card('b'), coin], [], 0).texts;
    expect(text.split('\r\n').slice(1, 4)).toEqual([
      "cards/a,'=1+1,Events,card,4,cards_a.png,backs_events.png,63.5,88.9",
      'cards/b,b,Events,card,1,cards_b.png,backs_events.png,63.5,88.9',
      'cards/coin,coin,Gold,disc,3,cards_coin.png,,25.4,25.4',
    ]);
  });

  test('a map too large for one picture is divided, with a warning', () => {
    const { pictures, warnings } = printShopSet([], [board(145, 20)], 0);
    expect(pictures.map(({ file, width }) => [file, width])).toEqual(
      [1, 2, 3].map((column) => [`maps_moor_row-1-column-${column}.png`, 14500]),
    );
    expect(warnings).toMatchObject([{ code: 'picture-divided', message: expect.stringContaining('“Moor”') }]);
    const [stamp] = stampsIn(pictures[1], { x: 500, y: 300, width: 600, height: 150 });
    expect(stamp.face).toMatchObject({
      width: 2 * INCH,
      height: INCH / 2,
      content: { x: 50 * INCH, y: INCH },
    });
  });
});

describe('for Tabletop Simulator', () => {
  function exported(cutouts: Cutout[], boards: SizedBoard[] = [], leaflets: Inventory['leaflets'] = []) {
    const inventory = { cutouts, leaflets, boards: [] };
    const { pictures, texts } = tabletopSet({
      id: 'tale',
      title: 'Tale',
      inventory,
      boards,
      addressOf: String,
    });
    const saved = JSON.parse(texts[0].text);
    /** Finds a card's face as the program would: by the hundreds of its id, and then by its slot. */
    const faceOf = ({ CustomDeck }: TableObject, id: number, side: 'FaceURL' | 'BackURL') => {
      const deck = CustomDeck![Math.floor(id / 100)];
      const { width, height, stamps } = pictures.find(({ file }) => file === deck[side])!;
      if (side === 'BackURL' && !deck.UniqueBack) return stamps[0].face.content;
      const x = (((id % 100) % deck.NumWidth) * width) / deck.NumWidth;
      const y = (Math.floor((id % 100) / deck.NumWidth) * height) / deck.NumHeight;
      return stamps.find((stamp) => stamp.x === x && stamp.y === y)?.face.content;
    };
    return { pictures, saved, objects: saved.ObjectStates as TableObject[], faceOf };
  }

  test('a deck lies face down in its counts, and each card is drawn once', () => {
    const { objects, faceOf, pictures } = exported([card('a', { count: 3 }), card('b')]);
    const [deck] = objects;
    expect(deck).toMatchObject({ Name: 'DeckCustom', Transform: { rotY: 180, rotZ: 180 } });
    expect(deck.DeckIDs).toEqual([100, 100, 100, 101]);
    expect(deck.ContainedObjects!.map(({ CardID }) => CardID)).toEqual(deck.DeckIDs);
    expect([faceOf(deck, 101, 'FaceURL'), faceOf(deck, 101, 'BackURL')]).toEqual(['b', 'plain']);
    expect(pictures.flatMap(({ stamps }) => stamps)).toHaveLength(3);
  });

  test.each([
    ['poker', POKER],
    ['tarot', TAROT],
    ['tiny', TOKEN],
  ])('150 %s cards span sheets within the limits, with backs of their own', (_, size) => {
    const names = Array.from({ length: 150 }, (_, index) => `c${index}`);
    const cards = names.map((name) => card(name, { front: face(name, size), back: face(`${name}!`, size) }));
    const { objects, faceOf, pictures } = exported(cards);
    const [deck] = objects;
    expect(deck.DeckIDs!.map((id) => faceOf(deck, id, 'FaceURL'))).toEqual(names);
    expect(deck.DeckIDs!.map((id) => faceOf(deck, id, 'BackURL'))).toEqual(names.map((name) => `${name}!`));
    for (const { NumWidth, NumHeight } of Object.values(deck.CustomDeck!))
      expect(NumWidth >= 2 && NumWidth <= 10 && NumHeight >= 2 && NumHeight <= 7).toBe(true);
    for (const { width, height, stamps, dpi } of pictures) {
      expect(Math.max(width, height)).toBeLessThanOrEqual(4096);
      expect(stamps.length).toBeLessThanOrEqual(69);
      expect(dpi).toBeGreaterThanOrEqual(200);
    }
  });

  test('a lone card is no deck', () => {
    const { objects, faceOf } = exported([hero('ann')]);
    expect(objects).toMatchObject([{ Name: 'CardCustom', CardID: 100, Transform: { rotZ: 0 } }]);
    expect(objects[0].CustomDeck![1]).toMatchObject({ NumWidth: 2, NumHeight: 2 });
    expect(faceOf(objects[0], 100, 'BackURL')).toBe('ann’s back');
  });

  test('tokens and maps are tiles, and everything has a place and a GUID of its own', () => {
    const cutouts = [card('a'), card('b'), hero('ann'), coin, card('figure', { shape: 'standee' })];
    const { objects, pictures } = exported(cutouts, [board(60, 20)]);
    expect(objects.map(({ Nickname }) => Nickname).join()).toBe('Moor,Moor,Events,ann,coin,coin,coin');
    expect(objects.map(({ CustomImage }) => CustomImage?.CustomTile.Type).join()).toBe('0,0,,,2,2,2');
    expect(objects[1].Transform.posX - objects[0].Transform.posX).toBeCloseTo(30);
    expect(objects[0].Transform.posZ - objects[2].Transform.posZ).toBeGreaterThan(10 + 3.5 / 2);
    expect(objects[3].Transform.posX - objects[2].Transform.posX).toBeGreaterThan(2.75);
    expect(pictures[0]).toMatchObject({ width: 3000, height: 2000 });
    const guids = objects
      .flatMap((object) => [object, ...(object.ContainedObjects ?? [])])
      .map(({ GUID }) => GUID);
    expect(new Set(guids.filter((guid) => /^[0-9a-f]{6}$/.test(guid!))).size).toBe(9);
  });

  test('the rules fill the notebook, and markup stays text', () => {
    const blocks = [paragraph('Roll.', 'Move.'), numbered(['Win [b]now.'])];
    const leaflet = { id: 'rules', name: 'Rules', part: 'rules', sections: [{ title: 'Turns', blocks }] };
    const { saved, objects } = exported([card('a', { name: '[ff0000]"Red"' })], [], [leaflet]);
    expect(objects[0].Nickname).toBe('[\u200bff0000]"Red"');
    expect(saved.TabStates[0]).toMatchObject({
      title: 'Rules',
      body: 'TURNS\n\nRoll. Move.\n\n1. Win [\u200bb]now.',
    });
  });
});
