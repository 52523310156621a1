// The flags that say how a pack is laid on paper.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { PrintChoices } from '../../../engine/generated/print';
import { DEFAULT_SETTINGS, type PrintSettings } from '../../../engine/print/job';
import schema from '../../../schemas/print.schema.json';

type BackOffset = Pick<PrintSettings, 'backOffsetX' | 'backOffsetY'>;

export interface SettingOptions extends Omit<PrintChoices, keyof BackOffset> {
  backOffset?: BackOffset;
  last?: boolean;
}

const FIELDS = schema.definitions.PrintChoices.properties;

const CHOICES = {
  paper: 'the size of the paper',
  layout: 'backs behind their fronts, across a fold, or as pieces of their own',
  flip: 'for duplex: the edge that the paper is turned over',
  order: 'for duplex: fronts-first is for feeding the paper again by hand',
  orientation: 'of the sheets to cut; auto takes whichever holds more',
  ink: 'low leaves out backgrounds',
  squares: 'the side of a square of the map, in a game that has several',
} as const;

function backOffset(text: string): BackOffset {
  const { maximum } = FIELDS.backOffsetX;
  const numbers = text.split(',').map((part) => (part.trim() ? Number(part.replace('−', '-')) : NaN));
  if (numbers.length === 2 && numbers.every((value) => Math.abs(value) <= maximum))
    return { backOffsetX: numbers[0], backOffsetY: numbers[1] };
  throw new InvalidArgumentError(`It must be two numbers from -${maximum} to ${maximum}, as in 2,-1.5.`);
}

export function settingOption(name: keyof typeof CHOICES): Option {
  const meaning = `${CHOICES[name]}; ${DEFAULT_SETTINGS[name]} unless given`;
  return new Option(`--${name} <${name}>`, meaning).choices(FIELDS[name].enum);
}

/** None has a default of commander's, so that a flag can be told from its absence. */
export function addSettingOptions(command: Command): Command {
  for (const name of Object.keys(CHOICES) as (keyof typeof CHOICES)[]) command.addOption(settingOption(name));
  return command
    .option('--bleed', 'run colour 1/8 in past each cut')
    .option('--no-bleed', 'let pieces share their cuts (default)')
    .option('--cut-marks', 'mark the cuts (default)')
    .option('--no-cut-marks', 'leave the cuts unmarked')
    .option('--back-offset <x,y>', 'move the backs right and down, in mm; it is remembered', backOffset)
    .option('--last', 'start from the settings that you last printed with');
}

/** The offset belongs to the printer and not to one pack, so it alone is kept unasked. */
export function settingsFrom(options: SettingOptions, remembered: PrintSettings): PrintSettings {
  const { backOffsetX, backOffsetY } = remembered;
  const start = options.last ? remembered : { ...DEFAULT_SETTINGS, backOffsetX, backOffsetY };
  const given = Object.entries(options).filter(([name]) => name in DEFAULT_SETTINGS);
  return { ...start, ...Object.fromEntries(given), ...options.backOffset };
}
