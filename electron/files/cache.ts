import { readFile } from 'node:fs/promises';
import type { Writer } from './writer';

/** A file of what the app could work out again. One that is damaged, or is from another build, counts as none. */
export class Cache<Value> {
  private text?: string;

  constructor(
    private readonly path: string,
    private readonly build: string,
    private readonly writer: Writer,
  ) {}

  async read(): Promise<Value | undefined> {
    try {
      this.text = await readFile(this.path, 'utf8');
      const { build, value } = JSON.parse(this.text);
      return build === this.build ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** Never fails, since the only loss is time. */
  async write(value: Value): Promise<void> {
    const text = JSON.stringify({ build: this.build, value });
    if (text === this.text) return;
    this.text = text;
    await this.writer.write(this.path, text).catch(() => {});
  }
}
