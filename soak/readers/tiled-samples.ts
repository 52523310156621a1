// Maps of 4×3 cells that use most of what Tiled can write.
import type { Random } from '../../engine/core/random';
import { TILES, tmx } from '../../engine/import/tiled/testing/maps';

export const TILED_COMPANIONS: Record<string, string> = {
  'land.tsx': `<tileset name="Land" tilewidth="16" tileheight="16" margin="1" spacing="2" columns="3">
    <image source="land.png" width="54" height="36"/>${TILES}
    <tile id="5" type="door"><properties><property name="rating" type="int" value="4"/></properties></tile></tileset>`,
  'gate.tx': `<template><tileset firstgid="1" source="land.tsx"/><object gid="2" width="16" height="16"/></template>`,
};

const OBJECTS = `<objectgroup name="Things">
  <object id="1" type="wall" x="16" y="0"><polyline points="0,0 0,32"/></object>
  <object id="2" type="link" x="8" y="8"><polyline points="0,0 48,32"/></object>
  <object id="3" type="peril" x="32" y="16" width="16" height="16" rotation="90"><ellipse/></object>
  <object id="4" type="water" x="0" y="16"><polygon points="0,0 32,0 0,32"/></object>
  <object id="5" name="Sign" x="0" y="0" width="32" height="16"><text>Beware</text></object>
  <object id="6" template="gate.tx" x="48" y="48"/>
  <object id="7" class="treasure" x="24" y="24"><point/></object></objectgroup>`;

export function tiledXml(gids: number[], data: string, random: Random): string {
  const hex = { orientation: 'hexagonal', hexsidelength: 8, staggeraxis: 'y', staggerindex: 'odd' };
  const chunk = `<data encoding="csv"><chunk x="-4" y="0" width="4" height="3">${gids}</chunk></data>`;
  const [header, tiles] = random.pick<[object, string]>([
    [{}, data],
    [{}, `<data encoding="csv">${gids}</data>`],
    [hex, data],
    [{ infinite: 1 }, chunk],
  ]);
  const ground = `<group name="Land" offsetx="0"><layer name="Ground" width="4" height="3">${tiles}</layer></group>`;
  return tmx(
    ground + OBJECTS,
    { width: 4, height: 3, ...header },
    '<tileset firstgid="1" source="land.tsx"/>',
  );
}

export function tiledJson(gids: number[]): object {
  const size = { width: 4, height: 3 };
  const points = [
    { x: 0, y: 0 },
    { x: 0, y: 32 },
    { x: 32, y: 32 },
  ];
  const objects = [
    { id: 1, type: 'wall', x: 16, y: 0, polyline: points },
    { id: 2, type: 'water', x: 0, y: 0, rotation: 0, polygon: points },
    { id: 3, name: 'Sign', x: 0, y: 0, width: 32, height: 16, text: { text: 'Beware' } },
    { id: 4, gid: 2, x: 16, y: 16, width: 16, height: 16, visible: true },
    { id: 5, template: 'gate.tx', x: 48, y: 48 },
  ];
  const tiles = [{ id: 0, type: 'peril', properties: [{ name: 'rating', type: 'int', value: 4 }] }];
  return {
    ...{ type: 'map', orientation: 'orthogonal', infinite: false, ...size, tilewidth: 16, tileheight: 16 },
    tilesets: [
      { firstgid: 1, source: 'land.tsx' },
      { firstgid: 6, name: 'More', image: 'more.png', imagewidth: 32, tilewidth: 16, tileheight: 16, tiles },
    ],
    layers: [
      { type: 'group', offsetx: 0, layers: [{ type: 'tilelayer', name: 'Ground', ...size, data: gids }] },
      { type: 'objectgroup', name: 'Things', objects },
    ],
  };
}
