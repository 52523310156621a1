import schema from '../../../schemas/skirmish.schema.json' with { type: 'json' };
import type { Authoring } from '../../editing/authoring';
import { withoutScans } from '../../editing/maps';
import { SchemaGuide } from '../../editing/schema-guide';
import type { SkirmishEpisode } from '../../generated/skirmish';
import { skirmish } from '../ruleset';
import { UNDERLAY } from './map/underlay';
import { mentionsIn } from './mentions';
import { SHEETS, SYNONYMS } from './sheets';
import { starterEpisode } from './starter';
import { blankEpisode, LISTS } from './templates';
import { MAP_IMPORT } from './tiled';

export const skirmishAuthoring: Authoring<SkirmishEpisode> = {
  ruleset: skirmish,
  guide: new SchemaGuide(schema, SYNONYMS, 'brackets'),
  lists: LISTS,
  sheets: SHEETS,
  mapImport: MAP_IMPORT,
  underlay: UNDERLAY,
  blank: blankEpisode,
  starter: starterEpisode,
  mentions: mentionsIn,
  withoutScans,
};
