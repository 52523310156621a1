import schema from '../../../schemas/labyrinth.schema.json' with { type: 'json' };
import type { Authoring } from '../../editing/authoring';
import { SchemaGuide } from '../../editing/schema-guide';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { labyrinth } from '../ruleset';
import { mentionsIn } from './mentions';
import { SHEETS, SYNONYMS } from './sheets';
import { starterEpisode } from './starter';
import { blankEpisode, LISTS } from './templates';

export const labyrinthAuthoring: Authoring<LabyrinthEpisode> = {
  ruleset: labyrinth,
  guide: new SchemaGuide(schema, SYNONYMS),
  lists: LISTS,
  sheets: SHEETS,
  blank: blankEpisode,
  starter: starterEpisode,
  mentions: mentionsIn,
};
