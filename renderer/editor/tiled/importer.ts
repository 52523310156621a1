import { LIMITS } from '../../../engine/core/limits';
import { readJson } from '../../../engine/core/reading/json';
import { isRecord } from '../../../engine/core/schema';
import { isTiledMap } from '../../../engine/import/tiled/fields';
import type { Importer } from '../editor-module';
import TiledImportDialog from './TiledImportDialog.svelte';

export const TILED_IMPORTER: Importer = {
  label: 'A map from Tiled',
  about: 'A .tmx or .tmj file, square or hexagonal. It becomes a new map.',
  emblem: 'treasure-map',
  extensions: ['.tmx', '.tmj', '.json'],
  async recognises(file) {
    if (!/\.json$/i.test(file.name)) return true;
    if (file.size > LIMITS.jsonBytes) return false;
    const { value } = readJson(new Uint8Array(await file.arrayBuffer()));
    return isRecord(value) && isTiledMap(value);
  },
  Dialog: TiledImportDialog,
};
