import type { Bridge, SaveName } from '../../shared/bridge.ts';
import { messageOf } from '../../shared/core/errors.ts';
import { readDocument, writeDocument, type DocumentFormat } from '../../shared/save/document.ts';
import type { Notices } from './notices.ts';

/** One named save. It tells the player of any trouble, and never writes over a file that it could not read. */
export class SaveSlot<Content extends object> {
  readonly #bridge: Bridge;
  readonly #name: SaveName;
  readonly #format: DocumentFormat<Content>;
  readonly #notices: Notices;
  #isUnreadable = false;
  #unsaved: Content | undefined;
  #writing = Promise.resolve();

  constructor(bridge: Bridge, name: SaveName, format: DocumentFormat<Content>, notices: Notices) {
    this.#bridge = bridge;
    this.#name = name;
    this.#format = format;
    this.#notices = notices;
  }

  async load(): Promise<Content | undefined> {
    try {
      const text = await this.#bridge.readSave(this.#name);
      if (text === null) return undefined;
      const reading = readDocument(this.#format, text);
      if (reading.ok) return reading.content;
      this.#giveUpOnFile(`${this.#name}.json ${reading.problem}.`);
    } catch (error) {
      this.#giveUpOnFile(messageOf(error));
    }
    return undefined;
  }

  /** Resolves once this content, or a later one, is on disk, or the player has been told that it is not. */
  save(content: Content): Promise<void> {
    this.#unsaved = content;
    return this.flush();
  }

  /** Writes whatever is not yet on disk, after any write that is under way. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(() => this.#write()));
  }

  #giveUpOnFile(reason: string): void {
    this.#isUnreadable = true;
    this.#notices.post(`${this.#name} read`, `${reason} The file will be kept.`);
  }

  async #write(): Promise<void> {
    const content = this.#unsaved;
    if (!content) return;
    try {
      if (this.#isUnreadable) {
        const newName = await this.#bridge.setSaveAside(this.#name);
        this.#isUnreadable = false;
        this.#notices.post(`${this.#name} read`, `The save that would not load is kept as ${newName}.`);
      }
      await this.#bridge.writeSave(this.#name, writeDocument(this.#format, content));
      if (this.#unsaved === content) this.#unsaved = undefined;
      this.#notices.withdraw(`${this.#name} write`);
    } catch (error) {
      this.#notices.post(`${this.#name} write`, `${messageOf(error)} The game will try again as you play.`);
    }
  }
}
