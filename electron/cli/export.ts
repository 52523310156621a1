import { wrongUsage } from './failure';

export async function exportFrom(_name: string, { as: format }: { as: string; out: string }): Promise<void> {
  wrongUsage(`Nothing can be exported as ${format} yet.`);
}
