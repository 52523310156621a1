import schema from '../../../schemas/expedition.schema.json' with { type: 'json' };
import type { Authoring } from '../../editing/authoring';
import { withoutScans } from '../../editing/maps';
import { SchemaGuide } from '../../editing/schema-guide';
import type { ExpeditionEpisode } from '../../generated/expedition';
import { expedition } from '../ruleset';
import { mentionsIn } from './mentions';
import { SHEETS } from './sheets';
import { starterEpisode } from './starter';
import { blankEpisode, LISTS } from './templates';
import { MAP_IMPORT } from './tiled';
import { UNDERLAY } from './underlay';

export const expeditionAuthoring: Authoring<ExpeditionEpisode> = {
  ruleset: expedition,
  guide: new SchemaGuide(schema),
  lists: LISTS,
  sheets: SHEETS,
  mapImport: MAP_IMPORT,
  underlay: UNDERLAY,
  blank: blankEpisode,
  starter: starterEpisode,
  mentions: mentionsIn,
  withoutScans,
};
